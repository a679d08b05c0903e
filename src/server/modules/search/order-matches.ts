import { type SearchType, searchType } from '#contracts/search.ts'
import type { Match } from './find-matches.ts'

/** So many of each type come before the rest of any, so that a thousand Smiths cannot bury the one door. */
const LEADERS = 3

const names = new Intl.Collator('en-GB', { numeric: true })

const byMerit = (a: Match, b: Match): number =>
  a.rank - b.rank ||
  names.compare(a.title, b.title) ||
  names.compare(a.more, b.more) ||
  (a.id < b.id ? -1 : 1)

/** Best first, with at most `most` of each type. Among equally good matches the types take turns. */
export function orderMatches(
  matches: readonly Match[],
  most: number,
  isWanted: (type: SearchType) => boolean,
): { kept: Match[]; isCapped: boolean } {
  const byType = searchType.options
    .filter(isWanted)
    .map((type) => onceEach(matches.filter((match) => match.type === type).toSorted(byMerit)))
  const placed = byType.flatMap((ofType) =>
    ofType.slice(0, most).map((match, index) => ({
      match,
      wave: index < LEADERS ? 0 : 1,
      turn: index - ofType.findIndex(({ rank }) => rank === match.rank),
    })),
  )
  placed.sort((a, b) => a.wave - b.wave || a.match.rank - b.match.rank || a.turn - b.turn)
  return { kept: placed.map(({ match }) => match), isCapped: byType.some((ofType) => ofType.length > most) }
}

function onceEach(sorted: Match[]): Match[] {
  const seen = new Set<string>()
  return sorted.filter(({ id }) => !seen.has(id) && seen.add(id))
}
