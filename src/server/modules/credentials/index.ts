export { createFob } from './create-fob.ts'
export { credentialsManifest } from './manifest.ts'
export { pinColumnsFor, pinKeyFor } from './pins.ts'
export { updateFob } from './update-fob.ts'
