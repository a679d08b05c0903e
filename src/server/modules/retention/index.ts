export { retentionManifest } from './manifest.ts'
