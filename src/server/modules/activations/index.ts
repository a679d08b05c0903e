export { activate } from './activate.ts'
export { endAllActivations } from './end-activations.ts'
export { activationsManifest } from './manifest.ts'
export { requireNoHiddenAccess } from './site-limits.ts'
