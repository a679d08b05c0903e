import type { Manifest } from '#platform/platform.ts'

export const householdsManifest: Manifest = { name: 'households', handlers: [] }
