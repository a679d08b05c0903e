import { and } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { personApi } from '#contracts/people.ts'
import { sameText } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { person } from '#schema/people.ts'
import { people } from './person-store.ts'

type Check = typeof personApi.validateName

/** Names need not be unique, so this looks no further than the caller can see: it must not tell who lives here. */
export async function warnOfNamesake(
  { db }: ClientWork,
  { name, personId }: ParsedInputOf<Check>,
): Promise<OutputOf<Check>> {
  const count = await db.$count(person, and(sameText(person.name, name), people.otherThan(personId)))
  return count === 0
    ? { valid: true, message: null }
    : { valid: false, message: 'Someone with this name is already listed' }
}
