export { announcementsManifest } from './manifest.ts'
