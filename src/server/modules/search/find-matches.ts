import { and, type SQL, sql } from 'drizzle-orm'
import type { SearchType } from '#contracts/search.ts'
import { textArray, uuidArray } from '#platform/database/columns.ts'
import { type Db, isLimited } from '#platform/database/work.ts'
import type { Actor } from '#platform/http/actor.ts'
import { idOf } from '#platform/records/references.ts'
import type { SearchSource } from '#platform/records/search-source.ts'
import { candidatesFor } from './candidates.ts'
import { readSpellings, type Spelling } from './spellings.ts'
import { EXACT, tiersFor, WHOLE_WORD_RANKS } from './tiers.ts'

export type Match = {
  type: SearchType
  id: string
  title: string
  rank: number
  /** Orders those with the same title. */
  more: string
}

interface Search {
  actor: Actor
  now: string
  typed: string
  /** Of each source. */
  most: number
}

/** Each source's best matches, and those that they lead to. Every row is read under the caller's own policies. */
export async function findMatches(
  db: Db,
  search: Search,
  sources: readonly SearchSource[],
): Promise<Match[]> {
  const spellingsOf = await readSpellings(db, search.typed, sources)
  const direct = await readAll(
    db,
    sources.flatMap((source) => selectDirect(search, source, spellingsOf(source))),
  )
  const led = await readAll(
    db,
    sources.flatMap((source) => selectLedTo(search, source, direct)),
  )
  return [...direct, ...led]
}

async function readAll(db: Db, selects: SQL[]): Promise<Match[]> {
  return selects.length > 0 ? (await db.execute<Match>(sql.join(selects, sql` union all `))).rows : []
}

function selectDirect({ actor, now, most }: Search, source: SearchSource, spellings: Spelling[]): SQL[] {
  if (spellings.length === 0) return []
  const { type, table, name, details, place, indexed, across, only } = source
  const id = idOf(table).column
  const candidates = indexed && candidatesFor(source, spellings, isLimited(actor) ? null : most)
  const isCandidate = and(
    candidates && sql`${id} = any((select ${candidates})::uuid[])`,
    across?.visible(actor, now),
    only,
  )
  // OFFSET keeps each row's words from being worked out again for every tier.
  const rows = sql`
    select ${id} as id, ${name} as title, search_words(${name}) as name, search_words(${details ?? place ?? sql`''`}) as more
    from ${table} where ${isCandidate ?? sql`true`} offset 0`
  const ranks = spellings.map((words) => rankOf(source, words))
  return [
    sql`(
      select ${type}::text as type, id, title, rank, more
      from (${rows}) candidate, least(${sql.join(ranks, sql`, `)}) rank
      where rank is not null order by rank, title, id limit ${most})`,
  ]
}

/** Null for a row that does not match. */
function rankOf(source: SearchSource, words: Spelling): SQL {
  const cases = tiersFor(source, words).map(({ rank, field, patterns }) => {
    const text = field === 'name' ? sql`name` : sql`more`
    return sql`when ${text} like all(${textArray(patterns)}) then ${rank}::int`
  })
  return sql`case when replace(name, ' ', '') = ${words.join('')} then ${EXACT}::int ${sql.join(cases, sql` `)} end`
}

/** Only the closest matches lead anywhere, and only by whole words: "flat 1" does not find who lives in Flat 12. */
function selectLedTo({ most }: Search, source: SearchSource, direct: readonly Match[]): SQL[] {
  const { type, table, name, through } = source
  const leads = direct.filter(
    (match) => match.type === through?.type && WHOLE_WORD_RANKS.includes(match.rank),
  )
  if (!through || leads.length === 0) return []

  const rank = Math.min(...leads.map((lead) => lead.rank))
  const leadIds = leads.filter((lead) => lead.rank === rank).map((lead) => lead.id)
  const id = idOf(table).column
  return [
    sql`(
      select ${type}::text as type, ${id} as id, ${name} as title, ${rank + 1}::int as rank, '' as more
      from ${table} where ${id} = any(array(${through.idsFor(uuidArray(leadIds))}))
      order by title, id limit ${most})`,
  ]
}
