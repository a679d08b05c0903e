export { doorGroupsManifest } from './manifest.ts'
export { createDoorGroup } from './write-door-groups.ts'
