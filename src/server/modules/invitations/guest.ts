import { and, eq, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { guestApi, Visit } from '#contracts/guests.ts'
import type { Reason } from '#domain/access/rules.ts'
import { type InvitationState, isAlive } from '#domain/invitations/states.ts'
import { type DoorRow, doorsOnline, isLockedDown, unlockRemotely } from '#modules/remote-unlock/index.ts'
import { DAY_MS, MINUTE_MS, SECOND_MS } from '#platform/clock.ts'
import type { ClientWork, OpenWork } from '#platform/database/work.ts'
import { forbidden, Refused, tooMany, unauthenticated } from '#platform/errors.ts'
import type { PublicContext } from '#platform/http/handler.ts'
import { findRow } from '#platform/records/references.ts'
import { hashToken } from '#platform/secrets.ts'
import { countAttempt } from '#platform/throttle.ts'
import { client } from '#schema/clients.ts'
import { doorUnlockInvitation as invitation, invitationDoor } from '#schema/invitations.ts'
import { area } from '#schema/sites.ts'
import { doorsOf, isLendable, loadLentRight } from './doors.ts'
import { type InvitationRow, isInvitation, type Key } from './invitation-store.ts'
import { findInvitation } from './read-invitations.ts'
import { type Obstacles, readObstacles, stateAt } from './state.ts'
import { windowOf } from './window.ts'

const WRONG_SECRETS = { attempts: 20, windowMs: 10 * MINUTE_MS }
const UNLOCKS = { attempts: 10, windowMs: MINUTE_MS }
/** A dead link lasts for ever, and must not be a way to fill the log. */
const LOGGED_REFUSALS = { attempts: 10, windowMs: DAY_MS }

/** What the log says. The guest is never told. */
const REASONS: Record<InvitationState, Reason> = {
  active: 'granted',
  upcoming: 'not-yet-valid',
  stopped: 'no-access',
  'used-up': 'expired',
  ended: 'expired',
  revoked: 'disabled',
}

const denied = (): Refused => forbidden('invitation denied')
const usesLeftOf = ({ uses, maxUses }: Pick<InvitationRow, 'uses' | 'maxUses'>): number | null =>
  maxUses === null ? null : maxUses - uses

interface Found extends Key {
  clientId: string
  state: InvitationState
  obstacles: Obstacles
}

/** `look` returns a refusal instead of throwing it, so that what it has counted is committed. */
async function withSecret(
  { platform, address }: PublicContext,
  secret: string,
  look?: (work: OpenWork, found: Found) => Promise<Refused | undefined>,
): Promise<Found> {
  const outcome = await platform.transactions.acrossClients('invitation', async (work) => {
    const { db, now } = work
    const hasSecret = eq(invitation.secretHash, hashToken(secret))
    const obstacles = await readObstacles(db, now, hasSecret)
    const { doorUnlockInvitationId, clientId } = invitation
    const [row] = await db
      .select({ doorUnlockInvitationId, clientId, state: stateAt(now, obstacles) })
      .from(invitation)
      .where(hasSecret)
    if (row) return (await look?.(work, { ...row, obstacles })) ?? { ...row, obstacles }

    // A right secret is never held back, as many phones share one address.
    const waitMs = await countAttempt(work, { key: `wrong invitations from ${address}`, ...WRONG_SECRETS })
    return waitMs > 0
      ? tooMany('Too many attempts. Try again later', waitMs)
      : unauthenticated('Authentication error')
  })
  if (outcome instanceof Refused) throw outcome
  return outcome
}

export async function readVisit(context: PublicContext, { secret }: { secret: string }): Promise<Visit> {
  const found = await withSecret(context, secret)
  const { clientId, obstacles } = found
  if (!isAlive(found.state)) throw denied()
  return context.platform.transactions.asSystem(clientId, async (work) => {
    const row = await findInvitation(work, obstacles, found)
    const { inviterName, siteName, timeZone } = row
    const secondsUntil = (instant: string): number =>
      Math.max(0, Math.ceil((Date.parse(instant) - Date.parse(work.now)) / SECOND_MS))
    return {
      inviterName,
      clientName: (await findRow(work, client, clientId)).name,
      siteName,
      address: (await findRow(work, area, row.siteId)).address,
      ...windowOf(row, timeZone),
      timeZone,
      startsInSeconds: secondsUntil(row.startsAt),
      endsInSeconds: secondsUntil(row.endsAt),
      usesLeft: usesLeftOf(row),
      doors: row.state === 'active' ? await doorsForGuest(work, row) : [],
    }
  })
}

async function doorsForGuest(
  work: ClientWork,
  row: Key & Pick<InvitationRow, 'inviterFobId'>,
): Promise<Visit['doors']> {
  const lent = await loadLentRight(work, row)
  const doors = (await doorsOf(work, row)).filter((door) => isLendable(door, lent(door)))
  const online = await doorsOnline(work, doors)
  return doors.map(({ doorId, name, areaName }) => ({ doorId, name, areaName, online: online.has(doorId) }))
}

async function countUnlock(work: OpenWork, found: Found): Promise<Refused | undefined> {
  const id = found.doorUnlockInvitationId
  if (found.state !== 'active') {
    const waitMs = await countAttempt(work, { key: `refusals of invitation ${id}`, ...LOGGED_REFUSALS })
    return waitMs > 0 ? denied() : undefined
  }
  const waitMs = await countAttempt(work, { key: `unlocks by invitation ${id}`, ...UNLOCKS })
  return waitMs > 0
    ? tooMany(`Too many unlocks. Try again in ${Math.ceil(waitMs / SECOND_MS)} seconds`, waitMs)
    : undefined
}

/** Held until the command is committed, so that of two requests for the last use, the second sees that it has gone. */
async function lockForUse(
  { db, now }: ClientWork,
  found: Found,
  { secret, doorId }: ParsedInputOf<typeof guestApi.unlock>,
): Promise<{ row: InvitationRow; state: InvitationState }> {
  const [held] = await db
    .select({ row: invitation, state: stateAt(now, found.obstacles) })
    .from(invitation)
    .where(eq(invitation.secretHash, hashToken(secret)))
    .for('no key update')
  const isInvited = and(
    eq(invitationDoor.doorUnlockInvitationId, found.doorUnlockInvitationId),
    eq(invitationDoor.doorId, doorId),
  )
  if (!held || (await db.$count(invitationDoor, isInvited)) === 0) throw denied()
  return held
}

async function reasonAt(work: ClientWork, row: InvitationRow, door: DoorRow): Promise<Reason> {
  const lent = (await loadLentRight(work, row))(door)
  if (lent === 'granted') return (await isLockedDown(work, door)) ? 'lockdown' : 'granted'
  // Such a reason as "stolen" is about the inviter's phone, which is not what is at the door.
  return lent === 'outside-time-profile' ? lent : 'no-access'
}

export async function unlockAsGuest(
  context: PublicContext,
  input: ParsedInputOf<typeof guestApi.unlock>,
): Promise<OutputOf<typeof guestApi.unlock>> {
  const found = await withSecret(context, input.secret, countUnlock)
  let usesLeft: number | null = null
  async function addUses({ db }: ClientWork, count: number): Promise<void> {
    const uses = sql`${invitation.uses} + ${count}`
    const [row] = await db.update(invitation).set({ uses }).where(isInvitation(found)).returning()
    if (row) usesLeft = usesLeftOf(row)
  }

  const outcome = await unlockRemotely(context.platform, {
    clientId: found.clientId,
    doorId: input.doorId,
    async judge(work, door) {
      const { row, state } = await lockForUse(work, found, input)
      usesLeft = usesLeftOf(row)
      return {
        reason: state === 'active' ? await reasonAt(work, row, door) : REASONS[state],
        by: 'A guest',
        invitation: row,
        take: (taking) => addUses(taking, 1),
      }
    },
    undo: (work) => addUses(work, -1),
  }).catch((error: unknown) => {
    throw error instanceof Refused && error.status === 404 ? denied() : error
  })
  if (outcome.result === 'refused' || outcome.result === 'in-person-only') throw denied()
  return { outcome, usesLeft }
}
