import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { screenApi } from '#contracts/screens.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import type { AuditNote, ClientWork } from '#platform/database/work.ts'
import { conflict, invalid, only, tooMany } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { requireVersion } from '#platform/records/edits.ts'
import { findRow, lockRow } from '#platform/records/references.ts'
import { type Allowance, countAttempt, refundAttempt } from '#platform/throttle.ts'
import { noticeBoard } from '#schema/notice-boards.ts'
import { screen } from '#schema/screens.ts'
import { CODE_MS, takeCode } from './codes.ts'
import type { ScreenRow } from './identify.ts'
import { screenPaired } from './signals.ts'

const MOST_SCREENS = 50
const WRONG_CODES = 10

type Pairing = ParsedInputOf<typeof screenApi.pair>

/** It goes in the history of the board, whose site limits who reads it. */
async function audit(
  work: ClientWork,
  { digitalNoticeBoardId }: ScreenRow,
  action: string,
  values: Pick<AuditNote, 'before' | 'after'>,
): Promise<void> {
  const { name, siteId } = await findRow(work, noticeBoard, digitalNoticeBoardId)
  work.audit({
    entity: 'notice_board',
    action,
    recordId: digitalNoticeBoardId,
    label: name,
    siteId,
    ...values,
  })
}

const settingsOf = ({ name, turn }: ScreenRow): Record<string, string> => ({ screen: name, turn })

export async function pairScreen(context: WaitingContext, { code, ...values }: Pairing): Promise<ScreenRow> {
  const { actor, platform, transaction } = context
  const { transactions } = platform
  // The pairing itself sees the whole client, so the caller's site limits are applied here.
  await transaction((work) => findRow(work, noticeBoard, values.digitalNoticeBoardId))

  const guesses: Allowance = { key: `screen-code ${actor.userId}`, attempts: WRONG_CODES, windowMs: CODE_MS }
  const waitMs = await transactions.acrossClients('screen', (work) => countAttempt(work, guesses))
  if (waitMs > 0)
    throw tooMany(`Too many wrong codes. Try again in ${Math.ceil(waitMs / MINUTE_MS)} min`, waitMs)

  return transactions.acrossClients('screen', async (work) => {
    const waiting = await takeCode(work, code)
    if (!waiting)
      throw invalid('code', 'No screen is showing that code. Look again, as it changes from time to time')
    await refundAttempt(work, guesses)
    const { secretHash, browser } = waiting
    return work.withinClient(actor.clientId, actor, (inside) =>
      addScreen(inside, { ...values, secretHash, browser }),
    )
  })
}

export async function addScreen(
  work: ClientWork,
  values: Omit<Pairing, 'code'> & Pick<ScreenRow, 'secretHash' | 'browser'>,
): Promise<ScreenRow> {
  const { db, clientId, now } = work
  await lockRow(work, noticeBoard, values.digitalNoticeBoardId)
  if (
    (await db.$count(screen, eq(screen.digitalNoticeBoardId, values.digitalNoticeBoardId))) >= MOST_SCREENS
  ) {
    throw conflict(`A board can have at most ${MOST_SCREENS} screens`)
  }
  const row = only(
    await db
      .insert(screen)
      .values({ ...values, clientId, createdAt: now })
      .returning(),
  )
  await audit(work, row, 'pair-screen', { after: settingsOf(row) })
  work.signal(screenPaired, row.secretHash)
  return row
}

export async function updateScreen(
  work: ClientWork,
  { screenId, version, ...changes }: ParsedInputOf<typeof screenApi.update>,
): Promise<ScreenRow> {
  const before = await lockRow(work, screen, screenId)
  requireVersion(before, version, 'this screen')
  const update = work.db.update(screen).set({ ...changes, version: before.version + 1 })
  const row = only(await update.where(eq(screen.screenId, screenId)).returning())
  await audit(work, row, 'change-screen', { before: settingsOf(before), after: settingsOf(row) })
  return row
}

export async function revokeScreen(work: ClientWork, { screenId }: { screenId: string }): Promise<void> {
  const row = await lockRow(work, screen, screenId)
  await work.db.delete(screen).where(eq(screen.screenId, screenId))
  await audit(work, row, 'revoke-screen', { before: settingsOf(row) })
}
