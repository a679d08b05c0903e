import type { Manifest } from '#platform/platform.ts'

export const hardwareManifest: Manifest = { name: 'hardware' }
