import type { SQLWrapper } from 'drizzle-orm'
import type { SearchSource } from '#platform/records/search-source.ts'

// How closely a record matches. Every word that was typed must match, in any order.

/** Lower is better. The gaps are for what is found through a match, which comes just after it. */
export const EXACT = 0
const RANKS = {
  name: { whole: 2, start: 6, inside: 12 },
  details: { whole: 4, start: 10, inside: 14 },
  place: { whole: 8, start: 10, inside: 14 },
} as const

export const WHOLE_WORD_RANKS: readonly number[] = [EXACT, ...Object.values(RANKS).map(({ whole }) => whole)]

/** One or two letters are inside nearly everything, and no trigram index finds them there. Chinese has no spaces. */
const TOO_SHORT_FOR_INSIDE = /^(?!\p{Script=Han})[\p{L}\p{N}]{1,2}$/u

type Field = keyof typeof RANKS
type Closeness = keyof (typeof RANKS)[Field]

interface Tier {
  rank: number
  field: Field
  text: SQLWrapper
  /** For LIKE, on the field's `search_words`. */
  patterns: string[]
}

export function patternFor(word: string, closeness: Closeness): string {
  const text = word.replace(/[\\%_]/g, '\\$&')
  if (closeness === 'whole') return `% ${text} %`
  return closeness === 'start' || TOO_SHORT_FOR_INSIDE.test(word) ? `% ${text}%` : `%${text}%`
}

/** Closest first. The last includes all the others. */
export function tiersFor(source: SearchSource, words: readonly string[]): Tier[] {
  const isAllShort = words.every((word) => TOO_SHORT_FOR_INSIDE.test(word))
  const degrees: Closeness[] = isAllShort ? ['whole', 'start'] : ['whole', 'start', 'inside']
  const tiers = (['name', 'details', 'place'] as const).flatMap((field) => {
    const text = source[field]
    if (!text) return []
    return degrees.map((closeness) => ({
      rank: RANKS[field][closeness],
      field,
      text,
      patterns: words.map((word) => patternFor(word, closeness)),
    }))
  })
  return tiers.toSorted((a, b) => a.rank - b.rank)
}
