import { randomUUID } from 'node:crypto'
import { expect, it } from 'vitest'
import { authenticationApi } from '#contracts/authentication.ts'
import { clientApi } from '#contracts/clients.ts'
import { fobApi } from '#contracts/fobs.ts'
import { personApi } from '#contracts/people.ts'
import { engineerApi, handOverApi } from '#contracts/relationships.ts'
import { userInvitationApi } from '#contracts/user-invitations.ts'
import { userApi } from '#contracts/users.ts'
import { Api } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, addEntrance } from '#testing/doors.ts'
import { messagesTo } from '#testing/outbox.ts'
import { addPerson } from '#testing/records.ts'
import { switchTo } from '#testing/relationships.ts'
import { newInstaller, PASSWORD } from '#testing/tenant.ts'

async function newCustomer() {
  const installer = await newInstaller()
  const { clientId } = await installer.api.call(clientApi.create, { name: `Customer ${randomUUID()}` })
  await switchTo(installer, { clientId })
  async function invite() {
    const email = `${randomUUID()}@example.org`
    await installer.api.call(handOverApi.invite, {
      clientId,
      firstName: 'Helen',
      surname: 'Sutcliffe',
      email,
    })
    const [mail] = await messagesTo(installer.server, email)
    expect(mail.paragraphs).toContainEqual(expect.stringContaining('by accepting you take it over'))
    return mail.action.path.replace('/register/', '')
  }
  const accept = (reference) =>
    new Api(installer.api.url).send(userInvitationApi.accept, {
      reference,
      username: randomUUID(),
      password: PASSWORD,
    })
  return { installer, clientId, invite, accept }
}

it('an installer builds a customer, and on hand-over is left with its sites for a year and no residents', async () => {
  clock.set('2028-02-29T12:00:00Z')
  const { installer, invite, accept } = await newCustomer()
  const { site } = await addEntrance(installer.api)
  await addPerson(installer.api, { siteId: site.areaId })
  await addActiveFob(installer.api, site)
  const own = await addActiveFob(installer.api, site, { own: true })
  expect((await installer.api.refusal(userApi.list)).status).toBe(403)

  const [mistyped, reference] = [await invite(), await invite()]
  expect((await accept(mistyped)).status).toBeGreaterThanOrEqual(400)
  expect((await installer.api.call(authenticationApi.user)).wayIn).toBe('setting-up')
  const owner = new Api(installer.api.url, (await accept(reference)).body.token)

  expect((await owner.call(engineerApi.list)).datums).toMatchObject([
    {
      residents: 'hidden',
      appointments: [{ siteId: site.areaId, startDate: '2028-02-29', endDate: '2029-02-28' }],
    },
  ])
  expect((await owner.call(userApi.list)).totalCount).toBe(1)
  expect((await installer.api.call(personApi.list)).datums).toEqual([])
  expect((await installer.api.call(fobApi.list)).datums).toMatchObject([{ fobId: own.fobId }])
  await expect(invite()).rejects.toThrow('403')
})

it('an installer that built no site has no access after the hand-over', async () => {
  const { installer, invite, accept } = await newCustomer()
  await accept(await invite())
  expect((await installer.api.refusal(fobApi.list)).status).toBe(401)
})

it("only the installer's administrators choose who takes a client over", async () => {
  const { installer, clientId } = await newCustomer()
  const fitter = await installer.addUser({ permissions: ['CLIENT_READ', 'CLIENT_EDIT'] })
  const input = { clientId, firstName: 'My', surname: 'Friend', email: `${randomUUID()}@example.org` }
  expect(await fitter.api.refusal(handOverApi.invite, input)).toEqual({
    status: 403,
    error: 'Only one of your administrators can hand a client over',
  })
})
