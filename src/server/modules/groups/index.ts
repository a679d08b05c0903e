export { groupsManifest } from './manifest.ts'
