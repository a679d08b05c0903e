export { helpManifest } from './manifest.ts'
