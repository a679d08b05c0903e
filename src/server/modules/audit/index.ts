export { dropOldestAuditEntries } from './drop-entries.ts'
export { auditManifest } from './manifest.ts'
export { redactAuditEntries } from './redact-entries.ts'
export { sealAuditEntries } from './seal-entries.ts'
