import type { Manifest } from '#platform/platform.ts'

export const searchManifest: Manifest = { name: 'search', handlers: [] }
