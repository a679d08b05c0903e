export { retentionManifest } from './manifest.ts'
export { purgeHistory } from './purge.ts'
