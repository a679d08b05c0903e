export { holidaysManifest } from './manifest.ts'
export { updateCalendar } from './write-calendars.ts'
