export { featuresManifest } from './manifest.ts'
export { listAvailableFeatures } from './read-features.ts'
export { createFeature } from './write-features.ts'
