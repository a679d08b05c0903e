import type { Manifest } from '#platform/platform.ts'

export const bulkManifest: Manifest = { name: 'bulk', handlers: [] }
