export { withApiKeys } from './authenticate-key.ts'
export { apiKeysManifest } from './manifest.ts'
export { readKeyAtDoors } from './standing.ts'
export { createKey } from './write-keys.ts'
