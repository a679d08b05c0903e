import { and, eq, or, type SQL, sql } from 'drizzle-orm'
import type { DeviceEvent } from '#contracts/agent-events.ts'
import type { FobStatus } from '#domain/access/rules.ts'
import { reverseBytes } from '#domain/identifiers/keycode.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import { planned } from '#platform/database/planned.ts'
import { auditEntry } from '#platform/database/tables.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'

export interface Holder {
  fobId: string
  fobName: string
  status: FobStatus
  keycode: string | null
  numberPlate: string | null
  lonePinDigest: string | null
  personId: string | null
  personName: string | null
  homeName: string | null
}

interface StatusChange {
  at: string
  from: FobStatus | null
}

/** Its primary activation, or failing that its holder's first area. */
const HOME_NAME = sql<string | null>`(select full_name from area where area_id = coalesce(
  (select area_id from activation where fob_id = ${fob.fobId} and is_primary),
  (select area_id from activation where person_id = ${fob.personId} and area_id is not null order by date_added limit 1)))`

/** The fobs behind some reads. */
export class Holders {
  /** By id, keycode, number plate and lone PIN, which cannot be mistaken for each other. */
  readonly #byKey = new Map<string, Holder>()
  readonly #changes = new Map<string, StatusChange[]>()

  /** Looks up whichever of their fobs it does not hold yet. */
  async load(work: ClientWork, events: readonly DeviceEvent[]): Promise<void> {
    const condition = mentionedIn(events.filter((event) => !this.of(event)))
    const rows = condition ? await selectHolders(work, condition) : []
    for (const row of rows) {
      const keys = [row.fobId, row.keycode, row.numberPlate && `plate ${row.numberPlate}`, row.lonePinDigest]
      for (const key of keys) if (key) this.#byKey.set(key, row)
    }
    const flagged = rows.filter(({ status }) => status !== 'live').map(({ fobId }) => fobId)
    if (flagged.length === 0) return
    for (const fobId of flagged) this.#changes.set(fobId, [])
    for (const change of await selectStatusChanges(work, flagged))
      this.#changes.get(change.fobId)?.push(change)
  }

  /** The fob that the door knew, or else the one that the client has under what was presented. */
  of({ fobId, keycode, numberPlate, pinDigest }: DeviceEvent): Holder | undefined {
    return this.#byKey.get(fobId ?? keycode ?? pinDigest ?? `plate ${numberPlate}`)
  }

  reversing({ keycode }: DeviceEvent): Holder | undefined {
    return keycode ? this.#byKey.get(reverseBytes(keycode)) : undefined
  }

  /** An event may come days late, so a fob that is not live now is looked up in the audit log. */
  statusAt({ fobId, status }: Holder, at: string): FobStatus {
    const changes = this.#changes.get(fobId) ?? []
    const next = changes.find((change) => change.at > at)
    return next ? (next.from ?? 'live') : status
  }
}

function mentionedIn(events: readonly DeviceEvent[]): SQL | undefined {
  const unknown = events.filter(({ fobId }) => !fobId)
  const fobIds = distinct(events.map((it) => it.fobId))
  const keycodes = distinct(
    unknown.flatMap(({ keycode }) => (keycode ? [keycode, reverseBytes(keycode)] : [])),
  )
  const plates = distinct(unknown.map((it) => it.numberPlate))
  const pinDigests = distinct(unknown.map((it) => it.pinDigest))
  return or(
    fobIds && isAnyOf(fob.fobId, fobIds),
    keycodes && sql`${fob.keycode} = any(${sql.param(keycodes)})`,
    plates && sql`${fob.numberPlate} = any(${sql.param(plates)})`,
    pinDigests && sql`(${fob.kind} = 'pin' and ${fob.pinDigest} = any(${sql.param(pinDigests)}))`,
  )
}

function distinct(values: (string | undefined)[]): string[] | undefined {
  const found = [...new Set(values)].filter((value) => value !== undefined)
  return found.length > 0 ? found : undefined
}

function selectHolders({ db }: ClientWork, condition: SQL): Promise<Holder[]> {
  return planned(
    db
      .select({
        fobId: fob.fobId,
        fobName: fob.name,
        status: fob.status,
        keycode: fob.keycode,
        numberPlate: fob.numberPlate,
        lonePinDigest: sql<string | null>`case when ${fob.kind} = 'pin' then ${fob.pinDigest} end`,
        personId: fob.personId,
        personName: person.name,
        homeName: HOME_NAME,
      })
      .from(fob)
      .leftJoin(person, eq(person.personId, fob.personId))
      .where(condition),
  )
}

function selectStatusChanges(
  { db }: ClientWork,
  fobIds: string[],
): Promise<(StatusChange & { fobId: string })[]> {
  const from = sql<FobStatus | null>`${auditEntry.details} -> 'before' ->> 'status'`
  const to = sql`${auditEntry.details} -> 'after' ->> 'status'`
  return db
    .select({ fobId: sql<string>`${auditEntry.recordId}`, at: auditEntry.at, from })
    .from(auditEntry)
    .where(and(isAnyOf(auditEntry.recordId, fobIds), sql`${to} is not null`))
    .orderBy(auditEntry.auditEntryId)
}
