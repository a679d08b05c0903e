import { eq } from 'drizzle-orm'
import { type RmaOutcome, rmaName } from '#domain/hardware/rma-flow.ts'
import { NOT_IN_STOCKROOM, problemWithUdn } from '#domain/identifiers/udn.ts'
import { markHardware, receiveHardware, recordCustody, takeAway } from '#modules/stockroom/index.ts'
import { lockUnits, type RegisterWork, setStatus, type Unit, within } from '#modules/udns/index.ts'
import { conflict, invalid, only } from '#platform/errors.ts'
import { client } from '#schema/clients.ts'
import type { RmaRecord } from './steps.ts'

interface Sender extends Partial<Pick<RmaRecord, 'contactEmail' | 'reference'>> {
  senderId: string
  clientName: string
}

/** Whoever holds the unit now, as its site may have changed hands; or else the RMA's client, if that still exists. */
async function senderOf(
  { db, provider }: RegisterWork,
  record: RmaRecord,
  unit?: Unit,
): Promise<Sender | undefined> {
  const holderId = unit?.holderId === provider.clientId ? null : unit?.holderId
  const senderId = holderId ?? record.senderId
  if (!senderId) return undefined
  const [sender] = await db.select().from(client).where(eq(client.clientId, senderId))
  if (!sender) return undefined
  // The last holder's contact must not be told of another client's stockroom.
  const hasChangedHands = record.senderId !== null && record.senderId !== senderId
  return {
    senderId,
    clientName: sender.name,
    ...(hasChangedHands && { contactEmail: sender.email, reference: null }),
  }
}

async function putInStock(work: RegisterWork, clientId: string, udn: string, note: string): Promise<void> {
  const { results } = await within(work, clientId, (inside) => receiveHardware(inside, [udn], note))
  const { problem } = only(results)
  if (problem) throw conflict(`${udn}: ${problem}`)
}

/** A unit on the bench is in the provider's custody, and in no stockroom. */
function noteAtBench(
  work: RegisterWork,
  record: RmaRecord,
  action: 'transferred-in' | 'transferred-out' | 'written-off',
  otherClientName?: string,
): Promise<void> {
  const movement = { kind: 'hardware', action, otherClientName, note: rmaName(record) } as const
  return within(work, work.provider.clientId, (inside) =>
    recordCustody(inside, movement, [{ identifier: record.udn }]),
  )
}

export async function takeUnitBack(work: RegisterWork, record: RmaRecord): Promise<Sender | undefined> {
  const { udn } = record
  const unit = only(await lockUnits(work.db, [udn]))
  if (unit.stockState === 'fitted')
    throw conflict(
      `${unit.holderName} still has ${udn} fitted. Its installer must take it out, or swap it, first`,
    )
  const sender = await senderOf(work, record, unit)
  const note = rmaName(record)
  if (unit.holderId) {
    const movement = { action: 'transferred-out', otherClientName: work.provider.name, note } as const
    await within(work, unit.holderId, (inside) => takeAway(inside, [udn], movement))
  }
  await noteAtBench(work, record, 'transferred-in', sender?.clientName)
  await setStatus(work, [udn], 'returned', note)
  return sender
}

/** The faulty unit is left alone if it is fitted, as its door may still be working. */
export async function sendReplacement(work: RegisterWork, record: RmaRecord, udn: string): Promise<Sender> {
  const units = await lockUnits(work.db, [udn, record.udn])
  const [spare, faulty] = [udn, record.udn].map((wanted) => units.find((it) => it.udn === wanted))
  const isSpare =
    spare !== faulty && spare?.holderId === work.provider.clientId && spare.stockState === 'in-stock'
  const problem = problemWithUdn(udn, [record.deviceType]) ?? (isSpare ? null : NOT_IN_STOCKROOM)
  if (problem) throw invalid('replacementUdn', problem)
  const sender = await senderOf(work, record, faulty)
  if (!sender) throw conflict('No client is known for this unit, so there is no stockroom to send another to')

  const note = rmaName(record)
  const movement = { action: 'transferred-out', otherClientName: sender.clientName, note } as const
  await within(work, work.provider.clientId, (inside) => takeAway(inside, [udn], movement))
  await putInStock(work, sender.senderId, udn, note)
  if (faulty?.holderId && faulty.stockState === 'in-stock')
    await within(work, faulty.holderId, (inside) =>
      markHardware(inside, { udns: [record.udn], faulty: true, note }),
    )
  return sender
}

export async function disposeOfUnit(
  work: RegisterWork,
  record: RmaRecord,
  outcome: RmaOutcome,
): Promise<void> {
  const { udn } = record
  const note = rmaName(record)
  await lockUnits(work.db, [udn])
  await setStatus(work, [udn], outcome === 'scrapped' ? 'scrapped' : 'tested', note)
  if (outcome === 'scrapped') return noteAtBench(work, record, 'written-off')
  if (outcome === 'restocked') return putInStock(work, work.provider.clientId, udn, note)
  const sender = await senderOf(work, record)
  await noteAtBench(work, record, 'transferred-out', sender?.clientName)
  return sender ? putInStock(work, sender.senderId, udn, note) : setStatus(work, [udn], 'dispatched', note)
}
