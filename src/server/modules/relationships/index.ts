export { relationshipsManifest } from './manifest.ts'
