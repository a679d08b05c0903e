export { feedbackManifest } from './manifest.ts'
export { saveFeedback } from './send-feedback.ts'
