export { apiKeysManifest } from './manifest.ts'
