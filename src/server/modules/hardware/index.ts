export { createCommDevice } from './comm-devices.ts'
export { hardwareManifest } from './manifest.ts'
export { createController } from './write-controllers.ts'
export { createDoor } from './write-doors.ts'
