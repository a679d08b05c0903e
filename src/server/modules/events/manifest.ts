import type { Manifest } from '#platform/platform.ts'

export const eventsManifest: Manifest = { name: 'events' }
