import type { Manifest } from '#platform/platform.ts'

export const auditManifest: Manifest = { name: 'audit', handlers: [] }
