export { favouritesManifest } from './manifest.ts'
export { createFavourite } from './write-favourites.ts'
