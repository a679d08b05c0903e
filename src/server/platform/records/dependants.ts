import { type SQL, sql } from 'drizzle-orm'
import type { Usage } from '#contracts/core/fields.ts'
import { NAMED_TABLES, PARTS_OF } from '#contracts/dependants.ts'
import type { ClientWork } from '../database/work.ts'
import { conflict, type Refused } from '../errors.ts'
import type { Actor } from '../http/actor.ts'

const MOST_NAMED = 5

type Use = Usage['uses'][number]
type Example = NonNullable<Use['examples']>[number]

/** With no caller's permissions, as in a job, nothing is named. */
export type Asking = ClientWork & { actor?: Partial<Actor> }

/** Names the first few of a table's rows that meet a condition, under the caller's own permissions and limits. */
export async function examplesOf({ db, actor }: Asking, table: string, condition: SQL): Promise<Example[]> {
  const examples: Example[] = []
  for (const whole of PARTS_OF[table] ?? [table]) {
    const named = NAMED_TABLES[whole]
    if (!named || !actor?.permissions?.has(named.needs)) continue
    const id = sql.identifier(named.id ?? `${whole}_id`)
    const { rows } = await db.execute<{ id: string; name: string }>(sql`
      select ${id} as id, ${sql.identifier(named.name ?? 'name')} as name from ${sql.identifier(whole)}
      where ${id} in (select ${id} from ${sql.identifier(table)} where ${condition})
      order by 2 limit ${MOST_NAMED - examples.length}`)
    examples.push(...rows.map((row) => ({ name: row.name, url: `${named.page}/${row.id}` })))
  }
  return examples
}

export function describeUse({ what, count, examples = [] }: Use): string {
  if (examples.length === 0) return `${count} ${what}`
  const names = examples.map(({ name }) => name).join('; ')
  return `${count} ${what} (${examples.length < count ? 'such as ' : ''}${names})`
}

export function stillInUse(name: string, { uses }: Usage): Refused {
  const list = new Intl.ListFormat('en-GB').format(uses.map(describeUse))
  return conflict(`${name} cannot be deleted, as it is used by ${list}`)
}
