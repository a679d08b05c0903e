export { bulkManifest } from './manifest.ts'
