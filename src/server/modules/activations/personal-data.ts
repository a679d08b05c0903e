import { sql } from 'drizzle-orm'
import {
  type Condition,
  ofFobs,
  ofPerson,
  ofPersonOrFobs,
  type PersonalPart,
} from '#platform/records/personal-part.ts'

const readWith = ['PERSON_READ', 'FOB_READ'] as const

const TARGET = `coalesce((select full_name from area where area.area_id = activation.area_id),
  (select name from "group" where "group".group_id = activation.group_id))`

/** A change of holder ends a fob's activations, so those that ended later are the present holder's. */
const isOwnHistory: Condition = (subject) => sql`(${ofPerson(subject)} or (${ofFobs(subject)} and not exists (
  select from access_version earlier
  where earlier.client_id = ${subject.clientId} and table_name = 'fob' and until >= date_removed
    and earlier.person_id <> ${subject.personId} and state ->> 'fob_id' = ended_activation.fob_id::text)))`

export const personalData: PersonalPart = {
  activation: {
    readWith,
    label: 'Where they have access',
    rows: ofPersonOrFobs,
    when: 'first',
    shown: { 'Area or group': TARGET, Since: 'date_added', Notes: 'notes' },
  },
  ended_activation: {
    readWith,
    label: 'Where they had access',
    rows: isOwnHistory,
    shown: { 'Area or group': 'target_name', From: 'date_added', Until: 'date_removed', Notes: 'notes' },
  },
}
