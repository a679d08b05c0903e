export { lockdownManifest } from './manifest.ts'
