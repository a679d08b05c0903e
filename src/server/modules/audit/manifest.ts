import { auditApi, type Change } from '#contracts/audit.ts'
import { describeAction, describeEntity } from '#contracts/audit-labels.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { inClient } from '#modules/identity/index.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { dropOldestEntries } from './drop-entries.ts'
import { personalData } from './personal-data.ts'
import { listEntries } from './read-entries.ts'
import { sealAuditEntries } from './seal-entries.ts'
import { answerVerifyCommand } from './verify-log.ts'

function onOneSide(changes: readonly Change[], side: 'before' | 'after'): string {
  return changes
    .flatMap((change) => (change[side] === null ? [] : `${change.field}: ${change[side]}`))
    .join('; ')
}

export const auditManifest: Manifest = {
  name: 'audit',
  personalData,
  expiring: [
    { kind: 'audit', table: auditEntry, at: auditEntry.at, what: 'Audit entries', purge: dropOldestEntries },
  ],
  jobs: [sealAuditEntries],
  start: answerVerifyCommand,
  handlers: [
    handle(auditApi.list, listEntries),
    handleWaiting(auditApi.listOfClient, (context, { clientId, ...query }) =>
      inClient(context, clientId, ['AUDIT_READ'], (there) => listEntries(there, query)),
    ),
    handleExport(auditApi.list, listEntries, {
      title: 'Audit log',
      entity: 'audit_entry',
      columns: {
        'UK time': (it) => formatInstant(it.at),
        UTC: (it) => it.at,
        Who: (it) => it.actorName,
        What: (it) => describeAction(it.action),
        Kind: (it) => describeEntity(it.entity),
        Record: (it) => it.label,
        Before: (it) => onOneSide(it.changes, 'before'),
        After: (it) => onOneSide(it.changes, 'after'),
      },
    }),
  ],
}
