import type { Manifest } from '#platform/platform.ts'

export const favouritesManifest: Manifest = { name: 'favourites', handlers: [] }
