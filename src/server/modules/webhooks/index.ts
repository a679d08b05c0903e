export { webhooksManifest } from './manifest.ts'
export { webhooksDue } from './webhook-store.ts'
export { addWebhook, pauseWebhook } from './write-webhooks.ts'
