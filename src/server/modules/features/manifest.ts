import type { Manifest } from '#platform/platform.ts'

export const featuresManifest: Manifest = { name: 'features', handlers: [] }
