import { getTableName, type SQL, sql } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import { idOf } from '#platform/records/references.ts'
import type { SearchSource } from '#platform/records/search-source.ts'
import type { Spelling } from './spellings.ts'
import { patternFor, tiersFor } from './tiers.ts'

/**
 * An array of ids from a source's index, among which are its best `most` matches. The index knows the client and
 * nothing of the user, so ask for all of them (null) where policies may go on to hide some.
 */
export function candidatesFor(
  source: SearchSource,
  spellings: readonly Spelling[],
  most: number | null,
): SQL {
  const arrays = spellings.flatMap((words) =>
    hasUnindexedPlace(source) && words.length > 1 ? namedByAny(source, words) : best(source, words, most),
  )
  return sql.join([...arrays, ...spellings.flatMap((words) => foundBySparse(source, words))], sql` || `)
}

function foundBySparse({ table, sparse }: SearchSource, words: Spelling): SQL[] {
  if (!sparse) return []
  const patterns = sql.param(words.map((word) => patternFor(word, 'inside')))
  return [
    sql`array(select ${idOf(table).column} from ${table} where search_words(${sparse}) like all(${patterns}::text[]))`,
  ]
}

function hasUnindexedPlace({ place, indexed = [] }: SearchSource): boolean {
  return place !== undefined && !indexed.some((column) => column === place)
}

function best(source: SearchSource, words: Spelling, most: number | null): SQL {
  const tiers = tiersFor(source, words).flatMap(({ text, patterns }) => {
    const column = source.indexed?.find((it) => it === text)
    return column ? [{ field: toSnakeCase(column.name), patterns }] : []
  })
  return sql`search_candidates(${getTableName(source.table)}, ${words.join('')}, ${JSON.stringify(tiers)}, ${most})`
}

/** In "entrance oak house", any word may be the one in the door's own name. */
function namedByAny({ table }: SearchSource, words: Spelling): SQL[] {
  return [...new Set(words)].map(
    (word) => sql`search_matches(${getTableName(table)}, 'name', array[${patternFor(word, 'inside')}], null)`,
  )
}
