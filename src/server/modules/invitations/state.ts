import { and, eq, gt, isNull, type SQL, sql } from 'drizzle-orm'
import type { InvitationState } from '#domain/invitations/states.ts'
import { readKeyAtDoors } from '#modules/api-keys/index.ts'
import { readStandingAtDoors } from '#modules/identity/index.ts'
import { timeZoneOf } from '#modules/sites/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import { ownsSite } from '#platform/http/actor.ts'
import type { Platform } from '#platform/platform.ts'
import { client } from '#schema/clients.ts'
import { fob } from '#schema/credentials.ts'
import { doorUnlockInvitation as invitation } from '#schema/invitations.ts'
import { person } from '#schema/people.ts'
import { phoneCredential as phone } from '#schema/phones.ts'

// An invitation has no right of its own. It borrows its inviter's, which is read afresh whenever it is shown or used.

/** Why each invitation that has stopped has, by its id. */
export type Obstacles = ReadonlyMap<string, string>

type Candidate = Awaited<ReturnType<typeof selectCandidates>>[number]
type InviterStanding = Awaited<ReturnType<typeof readStandingAtDoors>> | 'stopped'

/** For a query on `door_unlock_invitation`. */
export function stateAt(now: string, obstacles: Obstacles): SQL<InvitationState> {
  return sql`case
    when ${invitation.revokedAt} is not null then 'revoked'
    when ${invitation.endsAt} <= ${now} then 'ended'
    when ${invitation.uses} >= ${invitation.maxUses} then 'used-up'
    when ${isAnyOf(invitation.doorUnlockInvitationId, [...obstacles.keys()])} then 'stopped'
    when ${invitation.startsAt} > ${now} then 'upcoming'
    else 'active' end`
}

export const isNotOver = (now: string): SQL | undefined =>
  and(isNull(invitation.revokedAt), gt(invitation.endsAt, now))

const HAS_A_DOOR = sql<boolean>`exists (
  select from invitation_door invited join door using (door_id)
  where invited.door_unlock_invitation_id = ${invitation.doorUnlockInvitationId} and not refuses_remote_unlock
    and (${invitation.inviterFobId} is null or (not requires_pin and exists (
      select from fob_reach where fob_reach.fob_id = ${invitation.inviterFobId} and fob_reach.door_id = door.door_id))))`

function selectCandidates(db: Db, now: string) {
  const hasExpired = (record: typeof fob | typeof person): SQL =>
    sql`validity_state(null, ${record.validTo}, ${now}, ${timeZoneOf(invitation.siteId)}) = 'expired'`
  return db
    .select({
      doorUnlockInvitationId: invitation.doorUnlockInvitationId,
      clientId: invitation.clientId,
      siteId: invitation.siteId,
      inviterUserId: invitation.inviterUserId,
      inviterName: invitation.inviterName,
      hasADoor: HAS_A_DOOR,
      holdersMayInvite: client.holdersMayInvite,
      isStillHeld: sql<boolean | null>`${fob.personId} = ${invitation.personId}`,
      isLive: sql<boolean>`${fob.status} in ('live', 'suspicious')`,
      hasExpired: sql<boolean>`${hasExpired(fob)} or ${hasExpired(person)}`,
      // What was made on a stolen phone must not work again once its owner has a new one.
      isOnSamePhone: sql<boolean | null>`${phone.acceptedAt} <= ${invitation.createdAt}`,
    })
    .from(invitation)
    .innerJoin(client, eq(client.clientId, invitation.clientId))
    .leftJoin(fob, eq(fob.fobId, invitation.inviterFobId))
    .leftJoin(phone, eq(phone.fobId, invitation.inviterFobId))
    .leftJoin(person, eq(person.personId, invitation.personId))
    .$dynamic()
}

function obstacleOfResident(row: Candidate): string | undefined {
  if (!row.holdersMayInvite) return 'Residents may no longer invite guests'
  if (!row.isStillHeld) return `${row.inviterName} no longer holds the phone credential that it was made with`
  if (!row.isLive) return `The phone credential of ${row.inviterName} is blocked or revoked`
  if (!row.isOnSamePhone) return 'The phone that it was made on no longer has the credential'
  return row.hasExpired ? `The access of ${row.inviterName} has ended` : undefined
}

/** An API key stands where a user would, by its own id. */
async function readInviter(db: Db, id: string, clientId: string, now: string): Promise<InviterStanding> {
  const user = await readStandingAtDoors(db, id, clientId, new Date(now))
  const key = user === 'deleted' ? await readKeyAtDoors(db, id, now) : undefined
  return key ? (key.standing ?? 'stopped') : user
}

function obstacleOfUser({ inviterName, siteId }: Candidate, standing: InviterStanding): string | undefined {
  const inviter = `Its inviter, ${inviterName},`
  if (standing === 'no-access') return `${inviter} no longer has access to this account`
  if (typeof standing === 'string') return `${inviter} has been ${standing}`
  if (!standing.permissions.has('DOOR_UNLOCK')) return `${inviter} may no longer unlock doors`
  return ownsSite(standing, siteId) ? undefined : `${inviter} no longer has its site`
}

/** Of the invitations of one client that meet a condition. An inviter may be another client's user, so it looks across clients. */
export async function readObstacles(db: Db, now: string, condition: SQL | undefined): Promise<Obstacles> {
  const standings = new Map<string, InviterStanding>()
  async function obstacleOfInviter(row: Candidate): Promise<string | undefined> {
    const { inviterUserId: userId, clientId } = row
    if (!userId) return obstacleOfResident(row)
    const standing = standings.get(userId) ?? (await readInviter(db, userId, clientId, now))
    standings.set(userId, standing)
    return obstacleOfUser(row, standing)
  }

  const obstacles = new Map<string, string>()
  for (const row of await selectCandidates(db, now).where(and(isNotOver(now), condition))) {
    const obstacle =
      (await obstacleOfInviter(row)) ??
      (row.hasADoor ? undefined : `${row.inviterName} can no longer let a guest in at any of its doors`)
    if (obstacle) obstacles.set(row.doorUnlockInvitationId, obstacle)
  }
  return obstacles
}

/** Call it before opening a confined transaction. */
export function findObstacles(
  { transactions, clock }: Platform,
  clientId: string,
  condition?: SQL,
): Promise<Obstacles> {
  return transactions.readAcrossClients('invitation', (db) =>
    readObstacles(db, clock.now().toISOString(), and(eq(invitation.clientId, clientId), condition)),
  )
}
