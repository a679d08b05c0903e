import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { eq } from 'drizzle-orm'
import { describe, expect, it, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { clientApi } from '#contracts/clients.ts'
import { HUB_PATH, HUB_RIGHTS_CHANGED } from '#contracts/core/hub.ts'
import { eventApi } from '#contracts/events.ts'
import { featureApi } from '#contracts/features.ts'
import { inOrder } from '#contracts/permission-labels.ts'
import { everyVerb, PERMISSIONS, STAFF_PERMISSIONS } from '#contracts/permissions.ts'
import { roleApi } from '#contracts/roles.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { problemWith } from '#testing/api.ts'
import { switchTo } from '#testing/relationships.ts'
import { startTestServer } from '#testing/server.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { addRole, featureIdOf, roleNamed } from '#testing/users.ts'

const addFeature = ({ api }, fields = {}) =>
  api.call(featureApi.create, { name: randomUUID(), permissions: ['EVENT_READ'], ...fields })

describe('a feature', () => {
  it('is versioned, and audited in the log of the provider whichever client staff are browsing', async () => {
    const [staff, tenant] = [await newStaff(), await newTenant()]
    await switchTo(staff, tenant)
    const { featureId, name, version, permissions } = await addFeature(staff, {
      permissions: ['DOOR_UNLOCK'],
    })
    expect(permissions).toEqual(['DOOR_READ', 'DOOR_UNLOCK'])
    expect((await staff.api.call(featureApi.update, { featureId, version, name, permissions })).version).toBe(
      version,
    )
    await staff.api.call(featureApi.update, { featureId, version, name, permissions: ['DOOR_READ'] })
    expect((await staff.api.refusal(featureApi.update, { featureId, version, name: 'Late' })).status).toBe(
      409,
    )
    await staff.api.call(featureApi.remove, { featureId })

    const entriesIn = ({ inDatabase }) =>
      inDatabase(({ db }) =>
        db
          .select()
          .from(auditEntry)
          .where(eq(auditEntry.recordId, featureId))
          .orderBy(auditEntry.auditEntryId),
      )
    const entries = await entriesIn(staff)
    expect(entries.map(({ action }) => action)).toEqual(['create', 'update', 'delete'])
    expect(entries[1]).toMatchObject({ userId: staff.userId })
    expect(entries[1].details).toEqual({
      label: name,
      before: { permissions },
      after: { permissions: ['DOOR_READ'] },
    })
    expect(await entriesIn(tenant)).toEqual([])
  })

  it("needs a name of its own and some permissions, and none of the staff's", async () => {
    const { api } = await newStaff()
    const refusal = (fields) =>
      api.refusal(featureApi.create, { name: randomUUID(), permissions: ['EVENT_READ'], ...fields })
    expect(await refusal({ name: 'unlock DOORS' })).toEqual(
      problemWith('name', 'Name is already used by another feature'),
    )
    expect((await api.call(featureApi.validateName, { name: 'unlock DOORS' })).valid).toBe(false)
    expect(await refusal({ permissions: [] })).toEqual(
      problemWith('permissions', 'Choose at least one permission'),
    )
    expect(await refusal({ permissions: ['KMSUSER_USER'] })).toMatchObject({
      errors: [{ property: 'permissions' }],
    })
  })

  it('is no way for a member of staff to gain a right', async () => {
    const staff = await newStaff()
    const { api } = await staff.addUser({ permissions: [...everyVerb('FEATURE'), 'EVENT_READ'] })
    const { featureId } = await addFeature({ api })
    expect(await api.refusal(featureApi.update, { featureId, permissions: ['AUDIT_READ'] })).toEqual({
      status: 403,
      error: 'This feature holds rights that you lack: to see who changed what',
    })
    const greater = await addFeature(staff, { permissions: ['AUDIT_READ'] })
    expect(
      (await api.refusal(featureApi.update, { featureId: greater.featureId, defaultForEngineer: true }))
        .status,
    ).toBe(403)
  })

  it('shows who has it, and cannot be deleted while a client or a group does', async () => {
    const staff = await newStaff()
    const { featureId, name } = await addFeature(staff)
    const users = await featureIdOf(staff.api, 'Manage users')
    const { api, clientId } = await newTenant(undefined, { featureIds: [featureId, users] })
    const { roleId } = await addRole(api, { featureIds: [featureId] })
    const holders = async () => (await staff.api.call(featureApi.listClients, { featureId })).datums
    expect(await holders()).toMatchObject([{ clientId, hasFeature: true, groupCount: 1 }])
    expect(await staff.api.refusal(featureApi.remove, { featureId })).toEqual({
      status: 409,
      error: `${name} cannot be deleted, as it is used by 1 client and 1 user group`,
    })

    await staff.api.call(clientApi.update, { clientId, featureIds: [users] })
    expect(await holders()).toMatchObject([{ clientId, hasFeature: false, groupCount: 1 }])
    expect(await staff.api.call(featureApi.usage, { featureId })).toEqual({
      uses: [{ what: 'user group', count: 1 }],
    })
    await api.call(roleApi.remove, { roleId })
    await staff.api.call(featureApi.remove, { featureId })
  })

  it.each([
    ['it is taken from their client', ({ clientId }) => [clientApi.update, { clientId, featureIds: [] }]],
    [
      'a permission is taken from it',
      ({ featureId }) => [featureApi.update, { featureId, permissions: ['AREA_READ'] }],
    ],
  ])("stops a user's next request and closes their hub when %s", async (_, change) => {
    const staff = await newStaff()
    const { featureId } = await addFeature(staff)
    const { api, clientId } = await newTenant(undefined, { featureIds: [featureId] })
    await api.call(eventApi.list)
    const socket = new WebSocket(api.url + HUB_PATH, { headers: { authorization: `Bearer ${api.token}` } })
    onTestFinished(() => socket.terminate())
    await once(socket, 'open')
    socket.send(JSON.stringify({ topic: 'logger', method: 'SubscribeEvents' }))
    await once(socket, 'message')

    const closed = once(socket, 'close')
    await staff.api.call(...change({ clientId, featureId }))
    expect((await api.refusal(eventApi.list)).status).toBe(403)
    expect((await closed)[0]).toBe(HUB_RIGHTS_CHANGED)
  })
})

describe('the built-in features', () => {
  it("cover every permission but the staff's", async () => {
    const { datums } = await (await newStaff()).api.call(featureApi.list, { isBuiltIn: true })
    expect(inOrder(datums.flatMap(({ permissions }) => permissions))).toEqual(
      PERMISSIONS.filter((it) => !STAFF_PERMISSIONS.includes(it)),
    )
  })

  it('keep their permissions, and cannot be deleted', async () => {
    const { api } = await newStaff()
    const featureId = await featureIdOf(api, 'Unlock doors')
    expect(await api.refusal(featureApi.update, { featureId, permissions: ['DOOR_READ'] })).toEqual(
      problemWith(
        'permissions',
        'A built-in feature keeps its permissions. Add a feature of your own instead',
      ),
    )
    expect(await api.refusal(featureApi.remove, { featureId })).toEqual({
      status: 409,
      error: 'Unlock doors is built in, so it cannot be deleted',
    })
  })
})

// On a server of its own, as every new client of a shared one would get these defaults.
it("gives a new client's groups what the flags say, and leaves older clients alone", async () => {
  const server = await startTestServer()
  onTestFinished(server.stop)
  const [staff, older] = [await newStaff(server), await newTenant(server)]
  await addFeature(staff, { name: 'For engineers', defaultForEngineer: true })
  await addFeature(staff, { name: 'For administrators', defaultForAdmin: true })
  await addFeature(staff, { name: 'For nobody' })
  const unlocking = await staff.api.call(featureApi.get, {
    featureId: await featureIdOf(staff.api, 'Unlock doors'),
  })
  const { featureId, permissions } = unlocking
  await staff.api.call(featureApi.update, {
    featureId,
    permissions,
    name: 'For buzzing in',
    defaultForEngineer: false,
  })

  const ours = (features) => features.map(({ name }) => name).filter((name) => name.startsWith('For '))
  const holdingsOf = async ({ api }) => ({
    client: ours(await api.call(featureApi.listAvailable)),
    office: ours((await roleNamed(api, 'Office staff')).features),
    engineers: ours((await roleNamed(api, 'Engineers')).features),
  })
  expect(await holdingsOf(await newTenant(server))).toEqual({
    client: ['For buzzing in', 'For administrators', 'For engineers'],
    office: ['For buzzing in'],
    engineers: ['For engineers'],
  })
  expect(await holdingsOf(older)).toEqual({
    client: ['For buzzing in'],
    office: ['For buzzing in'],
    engineers: ['For buzzing in'],
  })
}, 60_000)
