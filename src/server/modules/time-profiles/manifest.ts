import type { Manifest } from '#platform/platform.ts'

export const timeProfilesManifest: Manifest = { name: 'time-profiles' }
