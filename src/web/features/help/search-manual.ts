import MiniSearch, { type Query, type SearchResult } from 'minisearch'
import { PAGES } from './manual.ts'
import { stemOf, synonymsOf, wordsHolding, wordsIn, wordsWanted } from './search-words.ts'

interface Passage {
  pageName: string
  pageTitle: string
  /** Empty for the top of the page. */
  anchor: string
  heading: string
  text: string
}

interface Finding extends Omit<Passage, 'text'> {
  snippet: string
  /** The manual's own words that matched. */
  words: string[]
}

export const MAX_FINDINGS = 20
const SNIPPET_WORDS = 30
const WORDS_BEFORE_MATCH = 8

const PASSAGES: Passage[] = PAGES.flatMap(({ pageName, title, opening, sections }) =>
  [{ anchor: '', heading: title, text: opening }, ...sections].map((it) => ({
    ...it,
    pageName,
    pageTitle: title,
  })),
)
const VOCABULARY = [...new Set(PASSAGES.flatMap(({ heading, text }) => wordsIn(`${heading} ${text}`)))]

const index = new MiniSearch({
  fields: ['pageTitle', 'heading', 'text'],
  tokenize: wordsIn,
  searchOptions: { boost: { heading: 4, pageTitle: 1.5 } },
})
index.addAll(PASSAGES.map((passage, id) => ({ ...passage, id })))

/** The sections that have every word, best first. If none has, those that have some. */
export function searchManual(query: string): Finding[] {
  const queries = wordsWanted(query).map(waysToWrite)
  const withAll = index.search({ combineWith: 'AND', queries })
  const results = withAll.length > 0 ? withAll : index.search({ combineWith: 'OR', queries })
  return results.slice(0, MAX_FINDINGS).flatMap(findingOf)
}

function waysToWrite(word: string): Query {
  const synonyms = synonymsOf(word).flatMap((it) => [it, `${it}s`])
  const ways: Query = {
    combineWith: 'OR',
    queries: [
      { queries: [word, stemOf(word)], prefix: true },
      { queries: synonyms, boostTerm: () => 0.6 },
      { queries: wordsHolding(word, VOCABULARY), boostTerm: () => 0.2 },
    ],
  }
  const isKnown = index.search(ways).length > 0
  return isKnown ? ways : { queries: [word], fuzzy: 0.25 }
}

function findingOf({ id, terms }: SearchResult): Finding[] {
  const passage = PASSAGES[id as number]
  if (!passage) return []
  const { pageName, pageTitle, anchor, heading, text } = passage
  return [{ pageName, pageTitle, anchor, heading, snippet: snippetOf(text, terms), words: terms }]
}

/** The stretch of text that has the most of the words. */
function snippetOf(text: string, wanted: readonly string[]): string {
  const words = text.split(' ')
  const matches = words.map((word) => wordsIn(word).filter((it) => wanted.includes(it)))
  const lastStart = Math.max(0, words.length - SNIPPET_WORDS)
  const starts = matches.flatMap((found, at) =>
    found.length > 0 ? [Math.min(lastStart, Math.max(0, at - WORDS_BEFORE_MATCH))] : [],
  )
  const worth = (start: number): number => new Set(matches.slice(start, start + SNIPPET_WORDS).flat()).size
  const [start = 0] = starts.toSorted((one, other) => worth(other) - worth(one))
  const stretch = words.slice(start, start + SNIPPET_WORDS).join(' ')
  return `${start > 0 ? '…' : ''}${stretch}${start < lastStart ? '…' : ''}`
}
