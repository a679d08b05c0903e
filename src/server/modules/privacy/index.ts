export { advanceErasures } from './erase-person.ts'
export { privacyManifest } from './manifest.ts'
