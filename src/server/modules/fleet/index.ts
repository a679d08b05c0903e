export { presentAtDoor, waitUntilInStep } from './commands/without-user.ts'
export { createFleetManifest } from './manifest.ts'
