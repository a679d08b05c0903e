export { presentAtDoor, waitUntilInStep } from './commands/without-user.ts'
export { cancelEnrolmentCodes } from './enrolment.ts'
export { createFleetManifest } from './manifest.ts'
