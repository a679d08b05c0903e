import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { stockHardwareApi as api } from '#contracts/stockroom.ts'
import { isEightHexDigits, tidyHex } from '#domain/identifiers/keycode.ts'
import { NOT_A_UDN, NOT_IN_STOCKROOM } from '#domain/identifiers/udn.ts'
import { isAnyTextOf } from '#platform/database/columns.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { insertRecords, removeRecords, updateAlike } from '#platform/records/many-records.ts'
import { stockItem } from '#schema/stock.ts'
import { type Movement, recordCustody, type StockWork } from './custody.ts'
import { transferTo } from './destinations.ts'
import { LISTED_TWICE, repeatFinder, requireAll, requireWholeClient } from './rules.ts'

type StockRow = typeof stockItem.$inferSelect

const auditing = { label: ({ udn }: { udn: string }) => udn }

function note(work: StockWork, rows: readonly StockRow[], movement: Omit<Movement, 'kind'>): Promise<void> {
  const items = rows.map(({ udn }) => ({ identifier: udn }))
  return recordCustody(work, { kind: 'hardware', ...movement }, items)
}

/** Holds them all, or refuses them all. An item that someone else is claiming is judged once they have finished. */
async function lockUnfitted(work: StockWork, given: readonly string[]): Promise<StockRow[]> {
  requireWholeClient(work)
  const udns = given.map(tidyHex)
  const rows = await work.db
    .select()
    .from(stockItem)
    .where(isAnyTextOf(stockItem.udn, udns))
    .orderBy(stockItem.udn)
    .for('update')
  const states = new Map(rows.map(({ udn, state }) => [udn, state]))
  const isRepeat = repeatFinder()
  const problems = udns.map((udn) => {
    if (!isEightHexDigits(udn)) return NOT_A_UDN
    if (isRepeat(udn)) return LISTED_TWICE
    if (!states.has(udn)) return NOT_IN_STOCKROOM
    return states.get(udn) === 'fitted' ? 'It is fitted. Take it out first' : null
  })
  requireAll('udns', problems)
  return rows
}

export async function takeAway(
  work: StockWork,
  udns: readonly string[],
  movement: Omit<Movement, 'kind'>,
): Promise<StockRow[]> {
  const rows = await lockUnfitted(work, udns)
  const ids = rows.map((row) => row.stockItemId)
  await removeRecords(work, stockItem, ids, auditing)
  await note(work, rows, movement)
  return rows
}

/** For a sale: takes out those that this stockroom holds. Gives each UDN's problem, and takes none if there is any. */
export async function releaseHardware(
  work: StockWork,
  udns: readonly string[],
  sale: Pick<Movement, 'otherClientName' | 'note'>,
): Promise<(string | null)[]> {
  const held = await work.db.select().from(stockItem).where(isAnyTextOf(stockItem.udn, udns))
  const unfit = new Map(held.filter((it) => it.state !== 'in-stock').map((it) => [it.udn, it.state]))
  const own = held.map(({ udn }) => udn)
  if (unfit.size === 0) await takeAway(work, own, { action: 'transferred-out', ...sale })
  return udns.map((udn) => (unfit.has(udn) ? `It is ${unfit.get(udn)}, in your own stockroom` : null))
}

export function transferHardware(
  context: WaitingContext,
  input: ParsedInputOf<typeof api.transfer>,
): Promise<{ count: number }> {
  return transferTo(context, input.destinationClientId, {
    send: (work, otherClientName) =>
      takeAway(work, input.udns, { action: 'transferred-out', otherClientName, note: input.note }),
    async receive(work, otherClientName, rows) {
      const items = rows.map(({ stockItemId, udn, type, state }) => ({ stockItemId, udn, type, state }))
      await insertRecords(work, stockItem, items, auditing)
      await note(work, rows, { action: 'transferred-in', otherClientName, note: input.note })
    },
  })
}

/** The UDN is free again, so an item that turns up can be received as new. */
export async function writeOffHardware(
  work: StockWork,
  { udns, reason }: ParsedInputOf<typeof api.writeOff>,
): Promise<{ count: number }> {
  return { count: (await takeAway(work, udns, { action: 'written-off', note: reason })).length }
}

export async function markHardware(
  work: StockWork,
  input: ParsedInputOf<typeof api.mark>,
): Promise<{ count: number }> {
  const state = input.faulty ? 'faulty' : 'in-stock'
  const rows = (await lockUnfitted(work, input.udns)).filter((row) => row.state !== state)
  const named = rows.map((row) => ({ ...row, name: row.udn }))
  await updateAlike(work, stockItem, named, { state })
  await note(work, rows, { action: input.faulty ? 'found-faulty' : 'repaired', note: input.note })
  return { count: rows.length }
}
