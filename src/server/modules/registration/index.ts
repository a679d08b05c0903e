export { registrationManifest } from './manifest.ts'
export { startTrial } from './register.ts'
export { takeStep } from './registration-store.ts'
