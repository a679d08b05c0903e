export { holidaysManifest } from './manifest.ts'
