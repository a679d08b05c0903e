export { usersManifest } from './manifest.ts'
