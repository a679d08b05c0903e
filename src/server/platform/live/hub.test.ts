import { once } from 'node:events'
import { describe, expect, it, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { authenticationApi } from '#contracts/authentication.ts'
import { HUB_PATH, HUB_RIGHTS_CHANGED } from '#contracts/core/hub.ts'
import { eventsStored } from '#contracts/events.ts'
import { addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

const SUBSCRIBE = { topic: 'logger', method: 'SubscribeEvents' }

async function join(api, headers = { authorization: `Bearer ${api.token}` }) {
  const socket = new WebSocket(api.url.replace('http', 'ws') + HUB_PATH, { headers })
  onTestFinished(() => socket.terminate())
  const heard = []
  socket.on('message', (data: Buffer) => heard.push(JSON.parse(data.toString())))
  await once(socket, 'open')
  return {
    socket,
    siteIdsHeard: () => heard.filter((message) => message.event).map((message) => message.payload.siteId),
    async ask(request) {
      socket.send(typeof request === 'string' ? request : JSON.stringify(request))
      await once(socket, 'message')
      return heard.at(-1)
    },
  }
}

const publish = (tenant, { siteId }) =>
  tenant.inDatabase(async (work) => work.publish(eventsStored, { siteId }, { siteId }))

describe('the hub', () => {
  it("tells each subscriber only of their own client's and sites' changes", async () => {
    const [ours, theirs] = [await newTenant(), await newTenant()]
    const [here, there, abroad] = [
      await addSite(ours.api, 'Here'),
      await addSite(ours.api, 'There'),
      await addSite(theirs.api),
    ]
    const head = await join(ours.api)
    const warden = await join((await ours.addUser({ siteIds: [here.siteId] })).api)
    const leaver = await join(ours.api)
    for (const listener of [head, warden, leaver])
      expect(await listener.ask(SUBSCRIBE)).toEqual({ ...SUBSCRIBE, error: null })
    await leaver.ask({ topic: 'logger', method: 'UnsubscribeEvents' })

    await publish(theirs, abroad)
    await publish(ours, there)
    await publish(ours, here)

    await expect.poll(head.siteIdsHeard).toEqual([there.siteId, here.siteId])
    await expect.poll(warden.siteIdsHeard).toEqual([here.siteId])
    expect(leaver.siteIdsHeard()).toEqual([])
  })

  it('refuses a feed without its permission, an unknown method and nonsense', async () => {
    const listener = await join((await (await newTenant()).addUser({ permissions: ['FOB_READ'] })).api)
    expect((await listener.ask(SUBSCRIBE)).error).toBe('You do not have permission to do this')
    expect((await listener.ask({ topic: 'sms', method: 'SubscribeEvents' })).error).toBe('No such method')
    expect(await listener.ask('{')).toEqual({ error: 'Cannot parse data' })
  })

  it("needs a session, and takes a cookie only from this site's pages", async () => {
    const { api } = await newTenant()
    const cookie = `lintel_session=${api.token}`
    await expect(join(api, {})).rejects.toThrow('401')
    await expect(join(api, { cookie, origin: 'https://example.org' })).rejects.toThrow('403')
    expect((await join(api, { cookie, origin: api.url })).socket.readyState).toBe(WebSocket.OPEN)
  })

  it('closes as soon as its session ends', async () => {
    const { api } = await newTenant()
    const closed = once((await join(api)).socket, 'close')
    await api.call(authenticationApi.logout)
    expect((await closed)[0]).toBe(HUB_RIGHTS_CHANGED)
  })
})
