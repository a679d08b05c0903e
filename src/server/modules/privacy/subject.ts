import { type SQL, sql } from 'drizzle-orm'
import { uuidArray } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import type { Subject } from '#platform/records/personal-part.ts'

/** Anything shorter would be struck out of too much that is not theirs. */
const SHORTEST_WORD = 5

interface Found extends Subject {
  name: string
  isFormer: boolean
}

type Credential = { fobId: string; keycode: string | null; numberPlate: string | null }

const distinct = (values: (string | null)[]): string[] =>
  [...new Set(values)].filter((value) => value !== null)

/** From their records and their history alike, as either may be all that is left. Nothing, if neither names them. */
export async function findSubject(db: Db, clientId: string, personId: string): Promise<Found | undefined> {
  const isTheirs = sql`client_id = ${clientId} and person_id = ${personId}`
  const texts = async (query: SQL): Promise<string[]> =>
    distinct(
      (
        await db.execute<{ value: string | null }>(sql`select value::text from (${query}) found (value)`)
      ).rows.map((row) => row.value),
    )

  const [current] = await texts(sql`select name from person where ${isTheirs}`)
  const names = await texts(sql`
    (select details ->> 'name' from access_version where ${isTheirs} and table_name = 'person' order by until desc)
    union all (select details ->> 'personName' from event where ${isTheirs} order by date_time desc limit 1)
    union all select details ->> 'label' from audit_entry
      where ${isTheirs} and record_id = ${personId} and action in ('create', 'update', 'delete') and details ? 'label'
        and (details ? 'before' or details ? 'after')`)
  const name = current ?? names[0]
  if (name === undefined) return undefined

  const alertPersonIds = await texts(sql`select alert_person_id from user_link where ${isTheirs}`)
  const contacts = await texts(sql`
    select unnest(array[email, phone, mobile]) from person where ${isTheirs}
    union select unnest(array[name, email, mobile]) from alert_person
      where client_id = ${clientId} and alert_person_id = any(${uuidArray(alertPersonIds)})
    union select details -> side ->> field
      from audit_entry, unnest(array['before', 'after']) side, unnest(array['email', 'phone', 'mobile']) field
      where ${isTheirs} and record_id = ${personId}`)
  const { rows: credentials } = await db.execute<Credential>(sql`
    with versions as (
      select (state ->> 'fob_id')::uuid as fob_id, was_deleted, details from access_version where ${isTheirs} and table_name = 'fob'
    ), theirs as (select fob_id from fob where ${isTheirs} union select fob_id from versions where was_deleted)
    select fob_id as "fobId", keycode, number_plate as "numberPlate" from fob where ${isTheirs}
    union select fob_id, details ->> 'keycode', details ->> 'number_plate' from versions join theirs using (fob_id)`)

  return {
    clientId,
    personId,
    name,
    isFormer: current === undefined,
    fobIds: distinct(credentials.map((it) => it.fobId)),
    keycodes: distinct(credentials.map((it) => it.keycode)),
    numberPlates: distinct(credentials.map((it) => it.numberPlate)),
    invitationIds: await texts(sql`
      select door_unlock_invitation_id from door_unlock_invitation where ${isTheirs}
      union select record_id from audit_entry where ${isTheirs} and entity = 'door_unlock_invitation'`),
    alertPersonIds,
    words: distinct([name, ...names, ...contacts]).filter((word) => word.length >= SHORTEST_WORD),
  }
}
