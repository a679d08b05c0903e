export { zonesManifest } from './manifest.ts'
