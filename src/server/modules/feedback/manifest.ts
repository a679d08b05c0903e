import type { Manifest } from '#platform/platform.ts'

export const feedbackManifest: Manifest = { name: 'feedback', handlers: [] }
