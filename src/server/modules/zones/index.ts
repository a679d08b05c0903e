export { zonesManifest } from './manifest.ts'
export { notePassages, presenceChanged } from './passages.ts'
export { createZone } from './write-zones.ts'
