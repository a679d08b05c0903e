import { and, eq, inArray } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { rmaApi } from '#contracts/rmas.ts'
import { OPEN_RMA_STATUSES, rmaName } from '#domain/hardware/rma-flow.ts'
import {
  lockUnits,
  NOT_IN_REGISTER,
  type RegisterWork,
  readCustody,
  readFitting,
  readUnits,
  type Unit,
} from '#modules/udns/index.ts'
import type { Db } from '#platform/database/work.ts'
import { invalid, only } from '#platform/errors.ts'
import { client } from '#schema/clients.ts'
import { rma } from '#schema/rmas.ts'
import { type RmaRecord, recordStep } from './steps.ts'

type Origin = OutputOf<typeof rmaApi.origin>

async function objectionTo({ db, provider }: RegisterWork, unit: Unit | undefined): Promise<string | null> {
  if (!unit) return NOT_IN_REGISTER
  const [open] = await db
    .select()
    .from(rma)
    .where(and(eq(rma.udn, unit.udn), inArray(rma.status, OPEN_RMA_STATUSES)))
  if (open) return `${rmaName(open)} is already open for it`
  if (unit.holderId === provider.clientId) return 'It is in your own stockroom'
  const isOut = unit.status === 'dispatched' || unit.status === 'returned'
  return isOut ? null : `It is ${unit.status}, and only a unit that was dispatched can come back`
}

async function fittedPlace(db: Db, udn: string): Promise<string | undefined> {
  const fitting = await readFitting(db, udn)
  if (!fitting) return undefined
  const { name, siteName, doorNames } = fitting
  return `${name}, ${siteName}${doorNames.length > 0 ? `, serving ${doorNames.join(', ')}` : ''}`
}

async function findOrigin(
  work: RegisterWork,
  unit: Unit | undefined,
): Promise<Origin & { senderId: string | null }> {
  const { db, provider } = work
  const problem = await objectionTo(work, unit)
  if (!unit || problem) return { senderId: null, clientName: null, clientEmail: null, place: null, problem }
  const custody = await readCustody(db, unit.udn)
  // What it did before the provider last had it belongs to another life.
  const since = custody.slice(custody.findLastIndex((it) => it.clientId === provider.clientId) + 1)
  const senderId = unit.holderId ?? since.at(-1)?.clientId ?? null
  const [sender] = senderId ? await db.select().from(client).where(eq(client.clientId, senderId)) : []
  const place =
    (await fittedPlace(db, unit.udn)) ?? since.findLast((it) => it.action === 'fitted')?.place ?? null
  return { senderId, clientName: sender?.name ?? null, clientEmail: sender?.email ?? null, place, problem }
}

export async function readOrigin(work: RegisterWork, { udn }: { udn: string }): Promise<Origin> {
  const [unit] = await readUnits(work.db, [udn])
  const { senderId: _senderId, ...origin } = await findOrigin(work, unit)
  return origin
}

export async function addRma(
  work: RegisterWork,
  input: ParsedInputOf<typeof rmaApi.create>,
): Promise<RmaRecord> {
  const [unit] = await lockUnits(work.db, [input.udn])
  const { problem, clientEmail, ...origin } = await findOrigin(work, unit)
  if (!unit || problem) throw invalid('udn', problem ?? NOT_IN_REGISTER)
  const contactEmail = input.contactEmail ?? clientEmail
  const values = { ...input, ...origin, contactEmail, deviceType: unit.deviceType, createdAt: work.now }
  const record = only(await work.db.insert(rma).values(values).returning())
  await recordStep(work, record, {
    action: 'create',
    what: origin.place ? `Added, from ${origin.place}` : 'Added',
    note: input.symptom,
    letter: {
      news: 'is open',
      text: `Please send the unit back, with ${rmaName(record)} written on the parcel. If it is fitted, have your installer take it out or swap it in Lintel first. You reported:`,
    },
  })
  return record
}
