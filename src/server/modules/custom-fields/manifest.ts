import type { Manifest } from '#platform/platform.ts'

export const customFieldsManifest: Manifest = { name: 'custom-fields', handlers: [] }
