import { desc, eq, isNotNull } from 'drizzle-orm'
import { DEFAULT_TIME_ZONE, localDateAt } from '#domain/time/time-zones.ts'
import { instantOf } from '#domain/time/wall-clock.ts'
import { clients } from '#modules/clients/index.ts'
import { recordEvents } from '#modules/events/index.ts'
import { addInvitation, revokeInvitation } from '#modules/invitations/index.ts'
import { doorsOfFob } from '#modules/remote-unlock/index.ts'
import { addMs, DAY_MS, MINUTE_MS } from '#platform/clock.ts'
import { type ClientWork, type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { fob } from '#schema/credentials.ts'
import { door } from '#schema/hardware.ts'
import { user } from '#schema/identity.ts'
import { doorUnlockInvitation } from '#schema/invitations.ts'
import { person } from '#schema/people.ts'
import { phoneCredential } from '#schema/phones.ts'

function dayFrom({ now }: ClientWork, days: number): string {
  return localDateAt(addMs(now, days * DAY_MS), DEFAULT_TIME_ZONE)
}

/** One in each common state, and one of a resident's. */
export async function addInvitations(work: OpenWork): Promise<void> {
  const office = only(await work.db.select().from(user).where(eq(user.username, 'office')))
  const inviter = { inviterUserId: office.userId, inviterName: office.displayName, relationshipId: null }
  await work.withinClient(office.clientId, office, async (inside) => {
    const doors = await inside.db.select().from(door)
    const named = (...names: string[]) => names.map((name) => only(doors.filter((it) => it.name === name)))
    const idsOf = (...names: string[]) => named(...names).map(({ doorId }) => doorId)

    const visit = ['Main gate', 'Alder House entrance']
    const day = dayFrom(inside, -2)
    const { row: past } = await addInvitation({ ...inside, now: addMs(inside.now, -4 * DAY_MS) }, inviter, {
      name: 'Boiler service, Alder House',
      doorIds: idsOf(...visit),
      validFrom: `${day}T08:00`,
      validTo: `${day}T12:00`,
      maxUses: 4,
    })
    const arrival = instantOf(`${day}T09:12`, DEFAULT_TIME_ZONE)
    await recordEvents(
      inside,
      named(...visit).map(({ doorId, controllerId }, index) => ({
        type: 'access-granted',
        reason: 'granted',
        direction: 'in',
        at: addMs(arrival, 2 * index * MINUTE_MS),
        doorId,
        controllerId,
        invitationId: past.doorUnlockInvitationId,
      })),
    )
    await inside.db.update(doorUnlockInvitation).set({ uses: visit.length })

    const { row: cancelled } = await addInvitation(inside, inviter, {
      name: 'Carpet delivery',
      doorIds: idsOf('Staff entrance'),
      validTo: dayFrom(inside, 1),
    })
    await revokeInvitation(inside, cancelled)
    await addInvitation(inside, inviter, {
      name: 'Plumber for Birch House, Flat 3',
      doorIds: idsOf('Main gate', 'Birch House entrance'),
      validFrom: `${dayFrom(inside, 3)}T08:00`,
      validTo: `${dayFrom(inside, 3)}T12:00`,
      maxUses: 4,
      mobile: '+447700900233',
    })
    await addInvitation(inside, inviter, {
      name: 'Decorators, Cedar Court',
      doorIds: idsOf('Main gate', 'Cedar Court entrance', 'Garage shutter'),
      validTo: dayFrom(inside, 5),
      email: 'jobs@decorators.example.org',
    })
  })
  await work.withinClient(office.clientId, SYSTEM, async (inside) => {
    await clients.update(inside, await clients.lock(inside, office.clientId), { holdersMayInvite: true })
  })
  await work.withinClient(office.clientId, { ...SYSTEM, displayName: 'Its holder' }, addResidentsGuest)
}

async function addResidentsGuest(work: ClientWork): Promise<void> {
  const inviter = only(
    await work.db
      .select({ inviterFobId: fob.fobId, personId: person.personId, inviterName: person.name })
      .from(phoneCredential)
      .innerJoin(fob, eq(fob.fobId, phoneCredential.fobId))
      .innerJoin(person, eq(person.personId, fob.personId))
      .where(isNotNull(phoneCredential.acceptedAt))
      .orderBy(desc(phoneCredential.acceptedAt))
      .limit(1),
  )
  const wayHome = (await doorsOfFob(work, inviter.inviterFobId)).filter((it) => it.isHome)
  await addInvitation(work, inviter, {
    name: 'Mum and Dad',
    doorIds: wayHome.map((it) => it.door.doorId),
    validTo: dayFrom(work, 2),
  })
}
