export { featuresManifest } from './manifest.ts'
export { listAvailableFeatures } from './read-features.ts'
