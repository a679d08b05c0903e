import type { areaType } from '#schema/sites.ts'

export type AreaType = typeof areaType.$inferSelect

const SIGNS: [typeName: string, sign: RegExp][] = [
  ['Floor', /\b(floor|level|storey)\b/i],
  ['Flat', /^(flat|apartment|apt|unit|studio|no)\b|^[a-z]?\d+[a-z]?(\/\d+)?$/i],
  ['Room', /^(room|bedroom)\b/i],
  ['Parking bay', /^(bay|parking|space|garage)\b/i],
]
const BUILDING = /\b(block|house|court|tower|building|wing|lodge)\b/i

/** A type that may stand there, chosen by the area's name. There is none for "Flat 9" with no parent. */
export function guessAreaType(
  types: readonly AreaType[],
  parentTypeId: string | undefined,
  name: string,
  hasChildren: boolean,
): AreaType | undefined {
  const [signed] = SIGNS.find(([, sign]) => sign.test(name)) ?? []
  if (parentTypeId === undefined) return signed ? undefined : types.find((type) => type.canBePrimary)

  const allowedIds = types.find((type) => type.areaTypeId === parentTypeId)?.subAreaTypeIds ?? []
  const allowed = types.filter(
    (type) => allowedIds.includes(type.areaTypeId) && (!hasChildren || type.subAreaTypeIds.length > 0),
  )
  const likely = signed ?? likelyType(name, hasChildren)
  return allowed.find((type) => type.name === likely) ?? allowed[0]
}

function likelyType(name: string, hasChildren: boolean): string {
  if (hasChildren || BUILDING.test(name)) return 'Block'
  return /\d/.test(name) ? 'Flat' : 'Room'
}
