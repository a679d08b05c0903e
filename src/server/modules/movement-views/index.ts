export { movementViewsManifest } from './manifest.ts'
export { noteFileView, noteView } from './note-views.ts'
export { watchFile, watchList, watchRecord } from './watch.ts'
