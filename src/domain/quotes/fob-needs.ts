import { amountOf } from '../words.ts'
import { cheapestCover } from './cheapest-cover.ts'
import { type Choices, type Need, type Offer, type Survey, sum } from './quote.ts'

interface FobTally {
  areaTypeId: string
  typeName: string
  areaCount: number
  issued: number
  wanted: number
}

/** For each type of area. One flat's extra fobs do not make up for another's lack. */
export function tallyFobs({ areas }: Survey, { fobsPerArea }: Pick<Choices, 'fobsPerArea'>): FobTally[] {
  const tallies = new Map<string, FobTally>()
  for (const { areaTypeId, typeName, fobCount } of areas.filter((it) => it.canHaveTokens)) {
    const tally = tallies.get(areaTypeId) ?? { areaTypeId, typeName, areaCount: 0, issued: 0, wanted: 0 }
    tally.areaCount++
    tally.issued += fobCount
    tally.wanted += Math.max(0, (fobsPerArea[areaTypeId] ?? 0) - fobCount)
    tallies.set(areaTypeId, tally)
  }
  return [...tallies.values()]
}

export function fobNeeds(survey: Survey, choices: Choices, offers: readonly Offer[]): Need[] {
  const tallies = tallyFobs(survey, choices).filter((it) => it.wanted > 0)
  const wanted = sum(tallies.map((it) => it.wanted)) + choices.spareFobs
  if (wanted === 0) return []

  const causes = tallies.map(
    ({ areaTypeId, typeName, wanted }) =>
      `${wanted} to bring each ${typeName} up to ${choices.fobsPerArea[areaTypeId]}`,
  )
  if (choices.spareFobs > 0) causes.push(`${choices.spareFobs} spare`)
  const reason = `${amountOf(wanted, 'fob')} in all: ${causes.join('; ')}`

  const packs = offers
    .filter((it) => it.kind === 'fob')
    .map((offer) => ({ offer, size: offer.units, cost: offer.price }))
  if (packs.length === 0) return [{ lacking: amountOf(wanted, 'fob'), reason }]
  return [...cheapestCover(wanted, packs)].map(([{ offer }, quantity]) => ({ offer, quantity, reason }))
}
