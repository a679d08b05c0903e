export { demoManifest } from './manifest.ts'
