export { favouritesManifest } from './manifest.ts'
