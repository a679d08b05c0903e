export { webhooksManifest } from './manifest.ts'
