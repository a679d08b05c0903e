import { sql } from 'drizzle-orm'
import { ACTION_LABELS, OTHER_ACTION_LABELS } from '#contracts/audit-labels.ts'
import { only } from '#platform/errors.ts'
import { batchesOf } from '#platform/pacing.ts'
import type { Platform } from '#platform/platform.ts'
import {
  type Condition,
  ERASED,
  impersonal,
  isAmong,
  labelled,
  ofPerson,
  type PersonalPart,
  patternOf,
  type Subject,
  strikeOut,
} from '#platform/records/personal-part.ts'
import { isOfReadableKind } from './read-entries.ts'
import { redactAuditEntries } from './redact-entries.ts'
import type { Entry, Wording } from './seals.ts'

const ENTRIES_IN_CHUNK = 2000
const ENTRIES_IN_WRITE = 200

const recordsOf = ({ fobIds, invitationIds, alertPersonIds }: Subject): string[] => [
  ...fobIds,
  ...invitationIds,
  ...alertPersonIds,
]
const traces: Condition = (subject) =>
  sql`(person_id is null and ${isAmong('record_id', recordsOf(subject))})`

/** Any entry may quote a name, so the whole log is read. One that concerns a namesake or a user's account is left alone. */
async function erase({ transactions }: Platform, subject: Subject): Promise<void> {
  const { clientId, personId } = subject
  const words = [...subject.words, ...subject.keycodes, ...subject.numberPlates]
  const records = new Set(recordsOf(subject))
  const redact = ({ actorName, details, ...entry }: Entry): Wording => {
    const isTheirs = entry.personId === personId || records.has(entry.recordId ?? '')
    return { actorName, details: isTheirs ? { label: ERASED } : strikeOut(details, words) }
  }
  for (let after: string | null = '0'; after !== null; ) {
    await transactions.giveWay()
    const chunk = sql`
      select max(audit_entry_id)::text as last, coalesce(array_agg(audit_entry_id::text) filter (where ${ofPerson(subject)} or ${traces(subject)}
        or (person_id is null and entity <> 'user' and replace(details::text, '\\n', ' ') ~* ${patternOf(words)})), '{}') as ids
      from (select * from audit_entry where client_id = ${clientId} and audit_entry_id > ${after}::bigint
        order by audit_entry_id limit ${ENTRIES_IN_CHUNK}) chunk`
    const { rows } = await transactions.readAcrossClients('history', (db) => db.execute<Found>(chunk))
    const found: Found = only(rows)
    for (const ids of batchesOf(found.ids, ENTRIES_IN_WRITE)) {
      await transactions.giveWay()
      const where = sql`audit_entry_id = any(${sql.param(ids)}::bigint[])`
      await transactions.acrossClients('history', (work) =>
        redactAuditEntries(work, { clientId, where, redact }),
      )
    }
    after = found.last
  }
}

type Found = { last: string | null; ids: string[] }

/** Other records' values may name someone else, such as a fob's next holder or a guest. */
const ownValues = (side: string): string =>
  `case when entity in ('person', 'consent') then (details -> '${side}') - array['recordedBy', 'withdrawnBy', 'personId', 'siteId', 'pictureId'] end`

const asWords = (column: string): string =>
  `upper(left(${column}, 1)) || translate(substr(${column}, 2), '_-', '  ')`

export const personalData: PersonalPart = {
  audit_entry: {
    readWith: 'AUDIT_READ',
    readable: (permissions) => sql`${isOfReadableKind({ permissions })}`,
    label: 'Changes to their records',
    rows: ofPerson,
    traces,
    erase,
    isRedacted: true,
    shown: {
      When: 'at',
      Record: asWords('entity'),
      What: labelled('action', { ...OTHER_ACTION_LABELS, ...ACTION_LABELS }, asWords('action')),
      Before: ownValues('before'),
      After: ownValues('after'),
    },
  },
  ...impersonal(null, 'audit_chain'),
}
