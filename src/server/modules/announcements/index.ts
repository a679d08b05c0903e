export { announcementsManifest } from './manifest.ts'
export { announcements } from './write-announcements.ts'
