import { randomInt } from 'node:crypto'
import { sql } from 'drizzle-orm'
import { sameText } from '#platform/database/columns.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { client } from '#schema/clients.ts'
import { fob } from '#schema/credentials.ts'
import { type FobRow, fobs } from './fob-store.ts'

/** Seven, so that a reference is never mistaken for a keycode. */
const DIGITS = 7

/** The references that come next under the client's cloud token prefix: CVH-0001 and on. None, without a prefix. */
export function nextCloudReferences(work: ClientWork, count: number): Promise<string[]> {
  return work.wholeClient(async (whole) => {
    const { prefix } = only(await whole.db.select({ prefix: client.cloudTokenPrefix }).from(client))
    if (!prefix) return []
    await takeTurn(whole, 'cloud references')
    const numbered = sql`substring(upper(${fob.reference}) from ${`^${prefix}-([0-9]{1,9})$`}::text)`
    const { last } = only(
      await whole.db.select({ last: sql<number>`coalesce(max(${numbered}::int), 0)` }).from(fob),
    )
    return Array.from(
      { length: count },
      (_, index) => `${prefix}-${String(last + 1 + index).padStart(4, '0')}`,
    )
  })
}

async function unusedNumber(work: ClientWork): Promise<string> {
  const reference = String(randomInt(10 ** (DIGITS - 1), 10 ** DIGITS))
  const isTaken = (await work.wholeClient(({ db }) => db.$count(fob, sameText(fob.reference, reference)))) > 0
  return isTaken ? unusedNumber(work) : reference
}

/** A cloud fob stays under the prefix. */
export async function generateReference(work: ClientWork, { fobId }: { fobId: string }): Promise<FobRow> {
  const before = await fobs.lock(work, fobId)
  const [underPrefix] = before.isCloud ? await nextCloudReferences(work, 1) : []
  return fobs.update(work, before, { reference: underPrefix ?? (await unusedNumber(work)) })
}
