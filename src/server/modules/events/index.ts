export { checkEntries, Intake, ingestHistory } from './ingest.ts'
export { eventsManifest } from './manifest.ts'
export { findEventOfCommand } from './read-events.ts'
export { recordEvents } from './store-events.ts'
