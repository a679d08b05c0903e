import { sql } from 'drizzle-orm'
import { AREA_SEPARATOR } from '#contracts/areas.ts'
import { NAME_LENGTH } from '#contracts/core/fields.ts'
import type { AreaRow } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'

const ALPHABET = 26
const LONGEST_LABEL = NAME_LENGTH - ' AA'.length

/** A, B … Z, AA, AB. */
function letterOf(index: number): string {
  const last = String.fromCharCode(65 + (index % ALPHABET))
  return index < ALPHABET ? last : letterOf(Math.floor(index / ALPHABET) - 1) + last
}

/** The last few names of its full name: "Flat 1", then "Alder House Flat 1". */
function labelOf({ fullName }: AreaRow, names: number): string {
  return fullName.split(AREA_SEPARATOR).slice(-names).join(' ').slice(-LONGEST_LABEL)
}

type Lettered = { label: string; reference: string; homeAreaId: string | null }

/**
 * Gives each area's next reference, such as "Flat 1 A". References are unique in the client, so where another block
 * has a Flat 1 already, the whole batch takes the name of the area above too.
 */
export async function referenceMaker(
  work: ClientWork,
  homes: readonly AreaRow[],
): Promise<(home: AreaRow) => string> {
  const { rows: lettered } = await work.wholeClient(({ db }) =>
    db.execute<Lettered>(sql`
      select lower(regexp_replace(reference, ' [A-Za-z]{1,2}$', '')) as label, lower(reference) as reference,
        (select area_id from activation where activation.fob_id = fob.fob_id and is_primary) as "homeAreaId"
      from fob where reference ~ ' [A-Za-z]{1,2}$'`),
  )
  function isDistinct(names: number): boolean {
    const owners = new Map(homes.map((home) => [labelOf(home, names).toLowerCase(), home.areaId]))
    const isAnothers = ({ label, homeAreaId }: Lettered): boolean =>
      homeAreaId !== null && owners.has(label) && owners.get(label) !== homeAreaId
    return owners.size === homes.length && !lettered.some(isAnothers)
  }
  const depth = homes.reduce((deepest, home) => Math.max(deepest, home.path.length), 1)
  let names = 1
  while (names < depth && !isDistinct(names)) names++

  const taken = new Set(lettered.map((it) => it.reference))
  return (home) => {
    for (let index = 0; ; index++) {
      const reference = `${labelOf(home, names)} ${letterOf(index)}`
      if (taken.has(reference.toLowerCase())) continue
      taken.add(reference.toLowerCase())
      return reference
    }
  }
}
