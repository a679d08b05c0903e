export { lockdownManifest } from './manifest.ts'
export { beginLockdown, endLockdown } from './write-lockdowns.ts'
