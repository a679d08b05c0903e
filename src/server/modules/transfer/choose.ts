import { sql } from 'drizzle-orm'
import { NAME_LENGTH } from '#contracts/core/fields.ts'
import type { Finding } from '#contracts/transfer.ts'
import {
  type Fate,
  goes,
  type Move,
  NEW_OWNER,
  OLD_OWNER,
  ORIGIN_LENGTH,
  rowsOf,
} from '#platform/records/transfer-part.ts'

export type Fates = ReadonlyMap<string, Fate>

/** Notes in `carried` each record that goes, and whether it is moved, copied or matched with one of the new owner's. */
export async function chooseRecords(move: Move, fates: Fates): Promise<void> {
  const done = new Set<string>()
  async function choose(table: string): Promise<void> {
    const { key, rows, copiedIf = 'false', matches, after = [] } = fates.get(table) ?? {}
    if (!key || !rows || done.has(table)) return
    done.add(table)
    for (const earlier of after) await choose(earlier)
    await rowsOf(
      move,
      `insert into carried (id, table_name, fate, new_id)
      select id, '${table}', case when is_copied then 'copied' else 'moved' end,
        case when is_copied then gen_random_uuid() else id end
      from (select ${key} as id, ${copiedIf} as is_copied from "${table}"
        where client_id = ${OLD_OWNER} and (${rows})) chosen`,
    )
    if (!matches) return
    await rowsOf(
      move,
      `update carried set fate = 'matched', new_id = held.${key} from "${table}", "${table}" held
      where carried.id = "${table}".${key} and held.client_id = ${NEW_OWNER} and ${matches}`,
    )
  }
  for (const table of fates.keys()) await choose(table)
  await rowsOf(move, 'analyze carried')
}

/** Gives each arriving record whose name is taken one that says where it came from. */
export async function renameClashes(move: Move, fates: Fates): Promise<Finding[]> {
  const findings: Finding[] = []
  for (const [table, { key, renames, label }] of fates) {
    if (!key || !renames) continue
    const { column, among = 'true' } = renames
    const rows = await rowsOf<{ id: string; name: string; folded: string; isArriving: boolean }>(
      move,
      `select ${key} as id, ${column} as name, lower(${column}) as folded, client_id = ${OLD_OWNER} as "isArriving"
      from "${table}" where ${column} is not null and (${among})
        and (client_id = ${NEW_OWNER} or client_id = ${OLD_OWNER} and ${goes(key)}
          and ${key} not in (select id from carried where fate = 'matched'))
      order by 4, 2, 1`,
    )
    const everyName = new Set(rows.map((row) => row.folded))
    const claimed = new Set<string>()
    const renamed = rows.flatMap(({ id, name, folded, isArriving }) => {
      const clashes = isArriving && claimed.has(folded)
      claimed.add(folded)
      return clashes ? { id, name, newName: freeName(name, move.from.name, everyName) } : []
    })
    if (renamed.length === 0) continue
    await move.work.db.execute(sql`
      update carried set new_name = given."newName"
      from json_to_recordset(${JSON.stringify(renamed)}) as given(id uuid, "newName" text) where given.id = carried.id`)
    findings.push({
      kind: 'clash',
      title: `${label} with a ${column} that is taken`,
      outcome: `Each arrives with another ${column}, which changes no access.`,
      names: renamed.map(({ name, newName }) => `${name} becomes ${newName}`),
    })
  }
  return findings
}

function freeName(name: string, origin: string, taken: Set<string>): string {
  for (let attempt = 1; ; attempt++) {
    const suffix = ` (${origin.slice(0, ORIGIN_LENGTH)}${attempt > 1 ? ` ${attempt}` : ''})`
    const candidate = name.slice(0, NAME_LENGTH - suffix.length) + suffix
    if (taken.has(candidate.toLowerCase())) continue
    taken.add(candidate.toLowerCase())
    return candidate
  }
}
