import type { Manifest } from '#platform/platform.ts'

export const accessManifest: Manifest = { name: 'access' }
