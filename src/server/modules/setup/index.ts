export { issueSetupToken } from './first-run.ts'
export { setupManifest } from './manifest.ts'
