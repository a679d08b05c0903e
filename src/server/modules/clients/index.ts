export { createClient } from './create-client.ts'
export { clientsManifest } from './manifest.ts'
