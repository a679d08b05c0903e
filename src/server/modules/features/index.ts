export { featuresManifest } from './manifest.ts'
