import type { Manifest } from '#platform/platform.ts'

export const clientsManifest: Manifest = { name: 'clients', handlers: [] }
