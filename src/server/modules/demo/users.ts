import { eq, sql } from 'drizzle-orm'
import { activate } from '#modules/activations/index.ts'
import { createFob } from '#modules/credentials/index.ts'
import { createFeature } from '#modules/features/index.ts'
import { createUser, OFFICE_STAFF, readStandings, roles } from '#modules/identity/index.ts'
import { createPerson } from '#modules/people/index.ts'
import { createLink, inviteUser } from '#modules/users/index.ts'
import { addMs, DAY_MS, HOUR_MS } from '#platform/clock.ts'
import { type ClientWork, type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { client } from '#schema/clients.ts'
import { feature } from '#schema/features.ts'
import { user } from '#schema/identity.ts'
import { area } from '#schema/sites.ts'

const CONCIERGES = 'Concierges'

/** A feature of the provider's own making, and the housing association's other users. */
export async function addHousingUsers(work: OpenWork, clientId: string, passwordHash: string): Promise<void> {
  const featureId = await addFrontDeskFeature(work)
  await work.db
    .update(client)
    .set({ featureIds: sql`array_append(${client.featureIds}, ${featureId}::uuid)` })
    .where(eq(client.clientId, clientId))

  await work.withinClient(clientId, SYSTEM, async (inside) => {
    const seeEstate = only(await inside.db.select().from(feature).where(eq(feature.builtInKey, 'see-estate')))
    const concierges = await roles.insert(inside, {
      name: CONCIERGES,
      featureIds: [seeEstate.featureId, featureId],
      permissions: ['FOB_EDIT'],
    })
    await addCareHomeManager(inside, passwordHash)
    await inviteUser(inside, {
      firstName: 'Priya',
      surname: 'Nair',
      email: 'priya.nair@example.org',
      roleIds: [concierges.roleId],
      siteIds: [await siteNamed(inside, 'Mill Estate')],
      invitedBy: 'Helen Sutcliffe',
    })
    await createUser(inside, {
      username: 'tom.hirst',
      firstName: 'Tom',
      surname: 'Hirst',
      displayName: 'Tom Hirst',
      email: 'tom.hirst@example.org',
      passwordHash,
      roleName: CONCIERGES,
      isDisabled: true,
      lastSignInAt: addMs(inside.now, -48 * DAY_MS),
    })
  })
}

async function addFrontDeskFeature(work: OpenWork): Promise<string> {
  const { userId, clientId } = only(await work.db.select().from(user).where(eq(user.username, 'staff')))
  const actor = only([...(await readStandings(work.db, userId, [clientId], new Date(work.now))).values()])
  const { featureId } = await createFeature(
    { ...work, actor },
    {
      name: 'Work a front desk',
      description: 'Look people and their fobs up, see who has come in, and let visitors through a door.',
      permissions: ['PERSON_READ', 'FOB_READ', 'EVENT_READ', 'DOOR_UNLOCK'],
    },
  )
  return featureId
}

async function siteNamed({ db }: ClientWork, name: string): Promise<string> {
  return only(await db.select().from(area).where(eq(area.name, name))).areaId
}

/** She signs in to look after one site, and carries a fob there, so her two records are linked. */
async function addCareHomeManager(work: ClientWork, passwordHash: string): Promise<void> {
  const siteId = await siteNamed(work, 'Rowan Lodge')
  const names = { firstName: 'Grace', surname: 'Adeyemi', email: 'grace.adeyemi@example.org' }
  const mobile = '+447700900901'
  const { userId } = await createUser(work, {
    ...names,
    username: 'grace.adeyemi',
    displayName: 'Grace Adeyemi',
    smsNumber: mobile,
    passwordHash,
    roleName: OFFICE_STAFF,
    siteIds: [siteId],
    lastSignInAt: addMs(work.now, -19 * HOUR_MS),
  })
  const { personId } = await createPerson(work, { ...names, mobile, department: 'Care', siteId })
  await createFob(work, { reference: 'RL-MANAGER', keycode: '00C4A17E', personId, siteId })
  await activate(work, { personId, areaId: siteId })
  await createLink(work, { userId, personId })
}
