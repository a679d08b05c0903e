import { sql } from 'drizzle-orm'
import type { SearchResult } from '#contracts/search.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import type { Actor } from '#platform/http/actor.ts'
import { idOf } from '#platform/records/references.ts'
import type { SearchSource } from '#platform/records/search-source.ts'
import type { Match } from './find-matches.ts'

type Described = Pick<SearchResult, 'url' | 'description' | 'type' | 'client'> & { id: string }

/** How each source shows these matches of its own. It takes at least one. */
export async function describeMatches(
  db: Db,
  actor: Actor,
  sources: readonly SearchSource[],
  matches: readonly Match[],
): Promise<Described[]> {
  const selects = sources.map((source) => {
    const ids = matches.filter((match) => match.type === source.type).map((match) => match.id)
    const { url, description, type = sql`${source.type}::text`, client } = source.show(actor)
    const id = idOf(source.table).column
    return sql`
      select ${id} as id, ${url} as url, coalesce(${description}, '') as description, ${type} as type,
        ${client ?? sql`current_client_name()`} as client
      from ${source.table} where ${isAnyOf(id, ids)}`
  })
  return (await db.execute<Described>(sql.join(selects, sql` union all `))).rows
}
