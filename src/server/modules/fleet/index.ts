export { createFleetManifest } from './manifest.ts'
