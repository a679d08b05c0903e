import { randomUUID } from 'node:crypto'
import type { Receipt } from '#contracts/stockroom.ts'
import { deviceTypeOf } from '#domain/hardware/device-types.ts'
import { isEightHexDigits, tidyHex } from '#domain/identifiers/keycode.ts'
import { problemWithUdn } from '#domain/identifiers/udn.ts'
import { isAnyTextOf } from '#platform/database/columns.ts'
import { insertRecords } from '#platform/records/many-records.ts'
import { stockItem } from '#schema/stock.ts'
import { recordCustody, type StockWork } from './custody.ts'
import {
  LISTED_TWICE,
  repeatFinder,
  requireWholeClient,
  UDN_IN_USE,
  udnsInUse,
  udnsOutOfUse,
} from './rules.ts'

/** Receives those that it can, and says why not of the others. */
export async function receiveHardware(
  work: StockWork,
  given: readonly string[],
  note?: string | null,
): Promise<Receipt> {
  requireWholeClient(work)
  const udns = given.map((text) => (isEightHexDigits(tidyHex(text)) ? tidyHex(text) : text))
  const inUse = await udnsInUse(work, udns)
  const outOfUse = await udnsOutOfUse(work, udns)
  const held = await work.db.select().from(stockItem).where(isAnyTextOf(stockItem.udn, udns))
  const states = new Map(held.map(({ udn, state }) => [udn, state]))

  const isRepeat = repeatFinder()
  function objectionTo(udn: string): string | null {
    if (isRepeat(udn)) return LISTED_TWICE
    if (states.has(udn))
      return `UDN is already ${states.get(udn) === 'fitted' ? 'fitted' : 'in the stockroom'}`
    if (outOfUse.has(udn)) return `The provider has marked it as ${outOfUse.get(udn)}, so it cannot be used`
    return inUse.has(udn) ? UDN_IN_USE : null
  }
  const results = udns.map((udn) => ({ identifier: udn, problem: problemWithUdn(udn) ?? objectionTo(udn) }))

  const received = results.filter(({ problem }) => problem === null)
  const rows = received.flatMap(({ identifier: udn }) => {
    const type = deviceTypeOf(udn)
    return type ? { stockItemId: randomUUID(), udn, type } : []
  })
  await insertRecords(work, stockItem, rows, { label: ({ udn }) => udn })
  await recordCustody(work, { kind: 'hardware', action: 'received', note }, received)
  return { results }
}
