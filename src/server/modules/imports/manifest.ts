import type { Manifest } from '#platform/platform.ts'

export const importsManifest: Manifest = { name: 'imports' }
