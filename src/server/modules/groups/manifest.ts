import type { Manifest } from '#platform/platform.ts'

export const groupsManifest: Manifest = { name: 'groups' }
