export { householdsManifest } from './manifest.ts'
