export { importsManifest } from './manifest.ts'
