export { signOnManifest } from './manifest.ts'
