export { doorEntryManifest } from './manifest.ts'
export { fillHandsets } from './write-handsets.ts'
export { createDoorEntryLink } from './write-links.ts'
