import type { Manifest } from '#platform/platform.ts'

export const usersManifest: Manifest = { name: 'users', handlers: [] }
