export { lookUpsManifest } from './manifest.ts'
