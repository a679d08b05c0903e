export { idempotencyManifest } from './manifest.ts'
export { runOnce } from './run-once.ts'
