import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { rmaApi } from '#contracts/rmas.ts'
import {
  RMA_FAULT_LABELS,
  RMA_MOVES,
  RMA_OUTCOME_LABELS,
  RMA_STATUS_LABELS,
  type RmaMove,
  type RmaOutcome,
  rmaName,
} from '#domain/hardware/rma-flow.ts'
import type { RegisterWork } from '#modules/udns/index.ts'
import type { Db } from '#platform/database/work.ts'
import { conflict, invalid, notFound, only } from '#platform/errors.ts'
import { rma } from '#schema/rmas.ts'
import { disposeOfUnit, sendReplacement, takeUnitBack } from './move-units.ts'
import { type RmaRecord, recordStep, type Step } from './steps.ts'

type Input<Verb extends keyof typeof rmaApi> = ParsedInputOf<(typeof rmaApi)[Verb]>
type Made = Pick<Step, 'what' | 'letter'> & { changes?: Partial<RmaRecord> }

export function objectionToMove(record: RmaRecord, move: RmaMove): string | null {
  if (!RMA_MOVES[move].from.includes(record.status))
    return `That cannot be done while ${rmaName(record)} is ${RMA_STATUS_LABELS[record.status].toLowerCase()}`
  if (move === 'replace' && record.replacementUdn)
    return `${record.replacementUdn} has already been sent in its place`
  return null
}

async function lockRma(db: Db, rmaId: string): Promise<RmaRecord> {
  const [record] = await db.select().from(rma).where(eq(rma.rmaId, rmaId)).for('no key update')
  if (!record) throw notFound('RMA')
  return record
}

async function makeMove(
  work: RegisterWork,
  move: RmaMove,
  { rmaId, note }: Input<'receive'>,
  make: (record: RmaRecord) => Made | Promise<Made>,
): Promise<RmaRecord> {
  const before = await lockRma(work.db, rmaId)
  const objection = objectionToMove(before, move)
  if (objection) throw conflict(objection)
  const { changes, ...step } = await make(before)
  const status = RMA_MOVES[move].to ?? before.status
  const after = only(
    await work.db
      .update(rma)
      .set({ ...changes, status })
      .where(eq(rma.rmaId, rmaId))
      .returning(),
  )
  await recordStep(work, after, { ...step, action: move, note })
  return after
}

export function receiveRma(work: RegisterWork, input: Input<'receive'>): Promise<RmaRecord> {
  return makeMove(work, 'receive', input, async (record) => ({
    changes: await takeUnitBack(work, record),
    what: 'Received',
    letter: { news: 'has arrived', text: 'We have the unit, and it is no longer listed in your stockroom.' },
  }))
}

export function diagnoseRma(work: RegisterWork, input: Input<'diagnose'>): Promise<RmaRecord> {
  const finding = RMA_FAULT_LABELS[input.fault]
  return makeMove(work, 'diagnose', input, () => ({
    changes: { fault: input.fault },
    what: `Diagnosed: ${finding}`,
    letter: { news: 'has been examined', text: `Our finding: ${finding}.` },
  }))
}

export function replaceRma(work: RegisterWork, input: Input<'replace'>): Promise<RmaRecord> {
  const { replacementUdn } = input
  return makeMove(work, 'replace', input, async (record) => ({
    changes: { ...(await sendReplacement(work, record, replacementUdn)), replacementUdn },
    what: `${replacementUdn} sent in place of ${record.udn}`,
    letter: {
      news: 'has a replacement on its way',
      text: `We have sent ${replacementUdn} in its place. It is listed in your stockroom, ready for your installer to fit.`,
    },
  }))
}

const CLOSING_WORDS: Record<RmaOutcome, string> = {
  'sent-back': 'The unit is on its way back to you, in working order.',
  restocked: 'We are keeping the unit.',
  scrapped: 'The unit is beyond repair, and we have scrapped it.',
}

export function closeRma(work: RegisterWork, input: Input<'close'>): Promise<RmaRecord> {
  const { outcome } = input
  return makeMove(work, 'close', input, async (record) => {
    if (outcome === 'sent-back' && record.replacementUdn)
      throw invalid('outcome', `The client has had ${record.replacementUdn} in its place`)
    await disposeOfUnit(work, record, outcome)
    return {
      changes: { outcome },
      what: `Closed: ${RMA_OUTCOME_LABELS[outcome]}`,
      letter: { news: 'is closed', text: CLOSING_WORDS[outcome] },
    }
  })
}

export function cancelRma(work: RegisterWork, input: Input<'cancel'>): Promise<RmaRecord> {
  return makeMove(work, 'cancel', input, () => ({
    what: 'Cancelled',
    letter: { news: 'is cancelled', text: 'We no longer expect the unit back.' },
  }))
}

export async function addNote(work: RegisterWork, { rmaId, note }: Input<'addNote'>): Promise<RmaRecord> {
  const record = await lockRma(work.db, rmaId)
  await recordStep(work, record, { action: 'add-note', what: 'Note for staff', note })
  return record
}
