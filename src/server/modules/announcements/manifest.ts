import type { Manifest } from '#platform/platform.ts'

export const announcementsManifest: Manifest = { name: 'announcements', handlers: [] }
