import type { AreaType } from '#contracts/areas.ts'

/** With nothing else to go on, most areas are flats. */
export function likeliestType(offered: readonly AreaType[]): AreaType | undefined {
  return offered.find((type) => type.name === 'Flat') ?? offered[0]
}
