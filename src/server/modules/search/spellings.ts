import { sql } from 'drizzle-orm'
import { textArray } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import type { SearchSource } from '#platform/records/search-source.ts'

/** What was typed, or another way to write it, as the words that the database would make of it. */
export type Spelling = readonly string[]

/** CV0029 for CV-0029, and flat12 for Flat 12. */
const splitReference = (typed: string): string => typed.replace(/^(\p{L}{2,})(\d+)$/u, '$1 $2')

/** Each source's spellings. It has none if what was typed is all punctuation. */
export async function readSpellings(
  db: Db,
  typed: string,
  sources: readonly SearchSource[],
): Promise<(source: SearchSource) => Spelling[]> {
  const textsOf = (source: SearchSource): string[] => [
    typed,
    splitReference(typed),
    source.respell?.(typed) ?? typed,
  ]
  const texts = [...new Set(sources.flatMap(textsOf))]
  const { rows } = await db.execute<{ text: string; words: string }>(
    sql`select text, search_words(text) as words from unnest(${textArray(texts)}) text`,
  )
  const folded = new Map(rows.map(({ text, words }) => [text, words.trim()]))
  return (source) =>
    [...new Set(textsOf(source).map((text) => folded.get(text)))].flatMap((words) =>
      words ? [words.split(/\s+/)] : [],
    )
}
