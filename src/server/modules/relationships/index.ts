export { grantAccess } from './appointments.ts'
export { IS_MANAGED_SERVICE, letIn, setManagedService } from './managers-and-contractors.ts'
export { relationshipsManifest } from './manifest.ts'
export { startSettingUp } from './setting-up.ts'
