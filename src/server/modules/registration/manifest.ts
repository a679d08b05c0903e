import type { Manifest } from '#platform/platform.ts'

export const registrationManifest: Manifest = { name: 'registration', handlers: [] }
