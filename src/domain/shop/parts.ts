import { amountOf } from '../words.ts'

/** What buying a part brings about. */
export const PART_KINDS = ['hardware', 'fob', 'credits', 'hosting', 'badge', 'other'] as const
export type PartKind = (typeof PART_KINDS)[number]

/** The site that hosting is for, which may be a customer's. It runs on from any that the site has. */
export interface HostingData {
  siteId: string
}

/** One badge for each person. */
export interface BadgeData {
  badgeDesignId: string
  personIds: string[]
}

/** What a line says beyond its part and quantity. Only hosting and badges have any. */
export type TypeData = HostingData | BadgeData

export const PART_KIND_LABELS: Record<PartKind, string> = {
  hardware: 'Hardware',
  fob: 'Fobs',
  credits: 'Credits',
  hosting: 'Hosting',
  badge: 'Printed badge',
  other: 'Other goods or services',
}

/** What a part's `units` count, for the kinds that come in packs. */
export const UNIT_NOUNS: Partial<Record<PartKind, string>> = {
  fob: 'fob',
  credits: 'credit',
  hosting: 'month',
}

/** "10 fobs", "12 months". Nothing for a kind that is sold singly. */
export function describeUnits({ kind, units }: { kind: PartKind; units: number }): string | null {
  const noun = UNIT_NOUNS[kind]
  return noun ? amountOf(units, noun) : null
}
