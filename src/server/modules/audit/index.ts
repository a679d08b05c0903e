export { auditManifest } from './manifest.ts'
