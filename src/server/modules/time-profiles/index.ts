export { timeProfilesManifest } from './manifest.ts'
