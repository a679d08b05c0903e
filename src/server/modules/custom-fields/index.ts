export { customFieldsManifest } from './manifest.ts'
