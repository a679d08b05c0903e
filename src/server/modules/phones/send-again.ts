import { eq } from 'drizzle-orm'
import type { Delivery } from '#contracts/phones.ts'
import { isBlocked } from '#domain/access/rules.ts'
import { hasHiddenAccess } from '#modules/activations/index.ts'
import { type FobRow, fobs, REVOKED_FOR_GOOD, updateFob } from '#modules/credentials/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, forbidden, invalid } from '#platform/errors.ts'
import { findRow } from '#platform/records/references.ts'
import { person } from '#schema/people.ts'
import { phoneCredential as phone } from '#schema/phones.ts'
import { type NewLink, sendLink } from './send-link.ts'

interface Request {
  fobId: string
  by: Delivery
}

interface Locked {
  row: FobRow
  held: typeof phone.$inferSelect
}

export async function lockPhone(work: ClientWork, fobId: string): Promise<Locked> {
  const row = await fobs.lock(work, fobId)
  const [held] = await work.db.select().from(phone).where(eq(phone.fobId, fobId))
  if (!held) throw invalid('fobId', `${row.name} is not a phone credential`)
  return { row, held }
}

export async function resendLink(work: ClientWork, { fobId, by }: Request): Promise<NewLink> {
  const { row, held } = await lockToSend(work, fobId)
  if (held.deviceHash)
    throw conflict('It is already on a phone. To take it off that one, move it to a new phone')
  return sendAgain(work, row, by)
}

export async function moveToNewPhone(work: ClientWork, { fobId, by }: Request): Promise<NewLink> {
  const { row, held } = await lockToSend(work, fobId)
  if (!held.deviceHash) throw conflict('It is on no phone, so there is nothing to move. Resend it')
  fobs.audit(work, row, 'move-to-new-phone', { before: { deviceName: held.deviceName } })
  return sendAgain(work, row, by)
}

/** Whoever makes a link could use it, so they must be able to grant all that it opens. */
async function lockToSend(work: ClientWork, fobId: string): Promise<Locked> {
  const { row, held } = await lockPhone(work, fobId)
  if (held.revokedAt) throw conflict(REVOKED_FOR_GOOD)
  if (row.status === 'disabled') throw conflict('It is disabled. Enable it first')
  if (
    (await hasHiddenAccess(work, { fobId })) ||
    (await hasHiddenAccess(work, { personId: row.personId ?? '' }))
  )
    throw forbidden('It has access that you cannot give, so you cannot send it. You can still revoke it')
  return { row, held }
}

/** It was the phone that was lost or stolen, and that phone no longer has it. */
async function sendAgain(work: ClientWork, row: FobRow, by: Delivery): Promise<NewLink> {
  const holder = await findRow(work, person, row.personId ?? '')
  if (isBlocked(row.status)) await updateFob(work, { fobId: row.fobId, status: 'live' })
  return sendLink(work, row, holder, by)
}
