import type { Manifest } from '#platform/platform.ts'

export const messagesManifest: Manifest = { name: 'messages', handlers: [] }
