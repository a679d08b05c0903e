export { timeProfilesManifest } from './manifest.ts'
export { createTimeProfile, updateTimeProfile } from './write-time-profiles.ts'
