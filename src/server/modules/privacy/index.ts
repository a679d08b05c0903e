export { advanceErasures, beginErasure } from './erase-person.ts'
export { privacyManifest } from './manifest.ts'
