export { privacyManifest } from './manifest.ts'
