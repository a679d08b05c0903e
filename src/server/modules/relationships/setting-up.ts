import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { handOverApi } from '#contracts/relationships.ts'
import { aYearAfter } from '#domain/accounts/appointments.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { inviteUser, withdrawInvitation } from '#modules/users/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, forbidden, only } from '#platform/errors.ts'
import type { Context } from '#platform/http/handler.ts'
import { role, user } from '#schema/identity.ts'
import { relationship } from '#schema/relationships.ts'
import { area } from '#schema/sites.ts'
import { userInvitation } from '#schema/user-invitations.ts'
import { appoint, todayAt } from './appointments.ts'
import { endRelationship } from './end-relationship.ts'
import { CUSTOMERS_PAGE, tellOtherClient } from './notices.ts'
import { beginRelationship, changeRelationship, takeRelationshipsTurn } from './relationship-store.ts'

// An installer makes a client, runs it while it builds the sites, and hands it over by inviting its owner.

type HandOver = OutputOf<typeof handOverApi.get>

/** Lets an installer run a client that it has just made, until the owner takes it over. */
export async function startSettingUp(work: ClientWork, installerClientId: string): Promise<void> {
  await beginRelationship(work, installerClientId, { kind: 'managing', isSettingUp: true }, 'name')
}

function requireSettingUp({ actor }: Context): void {
  if (actor.wayIn !== 'setting-up')
    throw conflict('Only the installer that is setting a client up can hand it over')
}

function selectInvited({ db }: ClientWork) {
  return db
    .select({
      userId: user.userId,
      name: user.displayName,
      email: user.email,
      invitedAt: userInvitation.sentAt,
    })
    .from(user)
    .innerJoin(userInvitation, eq(userInvitation.userId, user.userId))
}

export async function readHandOver(context: Context): Promise<HandOver> {
  if (context.actor.wayIn !== 'setting-up') return { invited: null }
  const [row] = await selectInvited(context)
  return { invited: row ? { name: row.name, email: row.email, invitedAt: row.invitedAt } : null }
}

export async function inviteOwner(
  context: Context,
  { firstName, surname, email }: ParsedInputOf<typeof handOverApi.invite>,
): Promise<HandOver> {
  const { db, actor } = context
  requireSettingUp(context)
  // Whoever is invited gets every right in the client.
  if (!actor.isAdministrator) throw forbidden('Only one of your administrators can hand a client over')
  await takeRelationshipsTurn(context)
  if ((await db.$count(user, isNotNull(user.passwordHash))) > 0)
    throw conflict('This client already has users of its own')

  for (const { userId } of await selectInvited(context)) await withdrawInvitation(context, userId)
  const { roleId } = only(await db.select().from(role).where(eq(role.isAdministrator, true)))
  await inviteUser(context, { firstName, surname, email, roleIds: [roleId], invitedBy: actor.displayName })
  return readHandOver(context)
}

/** When the first user joins, the installer stays on for a year at the sites that it built, and no longer sees residents. */
export async function completeHandOver(work: ClientWork): Promise<void> {
  const { db, now } = work
  await takeRelationshipsTurn(work)
  const [before] = await db
    .select()
    .from(relationship)
    .where(and(relationship.isSettingUp, isNull(relationship.endedAt)))
  if (!before) return

  const sites = await db.select().from(area).where(isNull(area.parentAreaId))
  const endDate = aYearAfter(todayAt({ timeZone: DEFAULT_TIME_ZONE }, now))
  if (sites.length === 0) await endRelationship(work, before)
  else {
    const row = await changeRelationship(work, before, { kind: 'engineer', isSettingUp: false }, 'hand-over')
    await appoint(work, row, sites, { endDate })
  }
  await tellOtherClient(work, before, (owner) => ({
    subject: `${owner} has taken over its account`,
    paragraphs: [
      sites.length === 0
        ? `It has no sites, so your access has ended. ${owner} can appoint you once it has added one.`
        : `You are the installer of its sites until ${formatLocalDate(endDate)}. You will not see its residents unless it allows you to.`,
    ],
    action: CUSTOMERS_PAGE,
  }))
}
