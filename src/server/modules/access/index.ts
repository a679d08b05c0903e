export {
  credentialRulesOf,
  doorRulesOf,
  type LoadedFob,
  loadCalendars,
  loadFobs,
  loadTimeProfiles,
  type Reach,
} from './load-rules.ts'
export { accessManifest } from './manifest.ts'
export { handlePreview, previewAccess } from './preview/preview.ts'
