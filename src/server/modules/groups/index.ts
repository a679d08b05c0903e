export { groupsManifest } from './manifest.ts'
export { setAccessDoors } from './set-access-doors.ts'
export { createGroup } from './write-groups.ts'
