export { hardwareManifest } from './manifest.ts'
