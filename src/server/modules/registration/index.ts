export { registrationManifest } from './manifest.ts'
