import type { Manifest } from '#platform/platform.ts'

export const lookUpsManifest: Manifest = { name: 'look-ups', handlers: [] }
