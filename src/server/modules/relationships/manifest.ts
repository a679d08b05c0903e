import type { Manifest } from '#platform/platform.ts'

export const relationshipsManifest: Manifest = { name: 'relationships', handlers: [] }
