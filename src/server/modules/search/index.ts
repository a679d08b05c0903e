export { searchManifest } from './manifest.ts'
