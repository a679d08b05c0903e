import type { ReactNode } from 'react'
import type { ImportSummary } from '#contracts/imports.ts'
import { countOf, formatNumber, listOf } from '#kit/page/format.ts'
import classes from './import.module.css'

/** The things worth counting, by their key in a summary. */
export type Nouns = Record<string, readonly [one: string, many: string]>

interface Count {
  count: number
  one: string
  many: string
}

function countsIn(tally: Record<string, number>, nouns: Nouns): Count[] {
  return Object.entries(nouns)
    .map(([key, [one, many]]) => ({ count: tally[key] ?? 0, one, many }))
    .filter(({ count }) => count > 0)
}

/** "Adds 3 people and 4 fobs; changes 1 person", or nothing if it does nothing. */
export function describeSummary(
  { created, updated }: ImportSummary,
  nouns: Nouns,
  [add, change]: readonly [string, string],
): string {
  const phrase = (verb: string, tally: Record<string, number>): string[] => {
    const things = countsIn(tally, nouns).map(({ count, one, many }) => countOf(count, one, many))
    return things.length > 0 ? [`${verb} ${listOf(things)}`] : []
  }
  return [...phrase(add, created), ...phrase(change, updated)].join('; ')
}

export function Tally({ summary, nouns }: { summary: ImportSummary; nouns: Nouns }): ReactNode {
  const { created, updated, rows } = summary
  const tiles = [
    ...countsIn(created, nouns).map((it) => ({ ...it, verb: 'added' })),
    ...countsIn(updated, nouns).map((it) => ({ ...it, verb: 'changed' })),
    { count: rows.unchanged, one: 'row', many: 'rows', verb: 'already up to date' },
    { count: rows.error, one: 'row', many: 'rows', verb: 'skipped' },
  ].filter(({ count }) => count > 0)
  return (
    <dl className={classes.tally}>
      {tiles.map(({ count, one, many, verb }) => (
        <div key={many + verb}>
          <dt>
            {count === 1 ? one : many} {verb}
          </dt>
          <dd>{formatNumber(count)}</dd>
        </div>
      ))}
    </dl>
  )
}
