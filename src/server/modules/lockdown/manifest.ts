import type { Manifest } from '#platform/platform.ts'

export const lockdownManifest: Manifest = { name: 'lockdown', handlers: [] }
