export { registrationManifest } from './manifest.ts'
export { startTrial } from './register.ts'
export { registrations, takeStep } from './registration-store.ts'
