export { feedbackManifest } from './manifest.ts'
