import type { Manifest } from '#platform/platform.ts'

export const holidaysManifest: Manifest = { name: 'holidays', handlers: [] }
