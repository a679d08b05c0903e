export { eventsManifest } from './manifest.ts'
