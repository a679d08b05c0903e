import type { Manifest } from '#platform/platform.ts'

export const zonesManifest: Manifest = { name: 'zones', handlers: [] }
