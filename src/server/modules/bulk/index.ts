export { activateFobs } from './activate.ts'
export { bulkManifest } from './manifest.ts'
