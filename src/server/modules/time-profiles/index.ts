export { timeProfilesManifest } from './manifest.ts'
export { createTimeProfile } from './write-time-profiles.ts'
