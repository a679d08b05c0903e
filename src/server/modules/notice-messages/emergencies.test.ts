import { eq } from 'drizzle-orm'
import { expect, it } from 'vitest'
import { auditApi } from '#contracts/audit.ts'
import { noticeBoardApi } from '#contracts/notice-boards.ts'
import { noticeEmergencyApi as emergencyApi } from '#contracts/notice-emergencies.ts'
import { noticeMessageApi } from '#contracts/notice-messages.ts'
import { client } from '#schema/clients.ts'
import { problemWith } from '#testing/api.ts'
import { addBoard } from '#testing/notice-boards.ts'
import { beginEmergency } from '#testing/notice-messages.ts'
import { addArea, addSite } from '#testing/records.ts'
import { addScreen, TestPlayer } from '#testing/screens.ts'
import { newTenant } from '#testing/tenant.ts'

const PATIENCE = { timeout: 15_000 }

async function twoSites() {
  const tenant = await newTenant()
  const { api } = tenant
  const site = await addSite(api, 'Mill Estate')
  const block = await addArea(api, site, 'Block', 'Alder House')
  const otherSite = await addSite(api, 'Quayside')
  const boards = [await addBoard(api, site), await addBoard(api, block), await addBoard(api, otherSite)]
  const headlines = () =>
    Promise.all(
      boards.map(
        async ({ digitalNoticeBoardId }) =>
          (await api.call(noticeBoardApi.programme, { digitalNoticeBoardId })).emergency?.title,
      ),
    )
  return { ...tenant, siteId: site.siteId, block, otherSite, boards, headlines }
}

it('takes over every board of its site and no other, until it is replaced or ended, and is audited', async () => {
  const { api, siteId, headlines } = await twoSites()
  const [first, again] = await Promise.all([1, 2].map(() => beginEmergency(api, siteId, 'Stay put')))
  expect(again).toEqual(first)
  expect(first).toMatchObject({ siteName: 'Mill Estate', boardCount: 2, beganBy: 'Test User' })
  expect(await headlines()).toEqual(['Stay put', 'Stay put', undefined])

  const second = await beginEmergency(api, siteId, 'Leave now')
  // Someone who has yet to see the new words cannot end them by mistake.
  expect((await api.refusal(emergencyApi.end, { noticeEmergencyId: first.noticeEmergencyId })).status).toBe(
    404,
  )
  expect(await headlines()).toEqual(['Leave now', 'Leave now', undefined])
  await api.call(emergencyApi.end, { noticeEmergencyId: second.noticeEmergencyId })
  expect(await headlines()).toEqual([undefined, undefined, undefined])

  const { datums } = await api.call(auditApi.list, { entity: 'notice_emergency', sort: 'at' })
  expect(datums).toMatchObject([
    { action: 'begin-emergency', label: 'Mill Estate', changes: [{ after: 'Stay put' }] },
    { action: 'end-emergency', changes: [{ before: 'Stay put' }] },
    { action: 'begin-emergency', changes: [{ after: 'Leave now' }] },
    { action: 'end-emergency', changes: [{ before: 'Leave now' }] },
  ])
})

it('counts only the screens that are online and say that they show it, and names the rest', async () => {
  const { api, siteId, boards } = await twoSites()
  const [online, _offline, elsewhere] = await Promise.all(boards.map((board) => addScreen(api, board)))
  const players = [await TestPlayer.playing(online.api), await TestPlayer.playing(elsewhere.api)]
  const inForce = async () => (await api.call(emergencyApi.inForce)).datums

  expect(await beginEmergency(api, siteId)).toMatchObject({ screenCount: 2, showingCount: 0 })
  await expect.poll(inForce, PATIENCE).toMatchObject([{ screenCount: 2, showingCount: 1 }])
  expect((await inForce())[0].lackingScreens).toEqual([expect.stringContaining(`(${boards[1].name})`)])
  await Promise.all(players.map((player) => player.close()))
  await expect.poll(inForce, PATIENCE).toMatchObject([{ screenCount: 2, showingCount: 0 }])
})

it('is for a whole site, and is shown to everyone at that site', async () => {
  const { api, addUser, siteId, block, otherSite } = await twoSites()
  expect(await api.refusal(emergencyApi.begin, { siteId: block.areaId, title: 'Leave' })).toEqual(
    problemWith('siteId', `${block.fullName} is not a site`),
  )
  await beginEmergency(api, siteId)
  const seenFrom = async (siteId) =>
    (await (await addUser({ permissions: [], siteIds: [siteId] })).api.call(emergencyApi.inForce)).datums
  expect(await seenFrom(siteId)).toMatchObject([{ title: 'Leave the building now', can: { end: false } }])
  expect(await seenFrom(otherSite.siteId)).toEqual([])
})

it('can be begun and ended during a lock-out, when no other message can be written', async () => {
  const { api, server, clientId, siteId } = await twoSites()
  await server.platform.transactions.acrossClients('test', async ({ db }) => {
    await db.update(client).set({ lockedOutForNonPayment: true }).where(eq(client.clientId, clientId))
  })
  expect((await api.refusal(noticeMessageApi.create, { title: 'Hello' })).status).toBe(402)
  expect((await api.call(emergencyApi.sites)).datums).toMatchObject([
    { siteId, boardCount: 2 },
    { boardCount: 1 },
  ])
  const { noticeEmergencyId } = await beginEmergency(api, siteId)
  expect((await api.call(emergencyApi.inForce)).datums).toMatchObject([{ can: { end: true } }])
  await api.call(emergencyApi.end, { noticeEmergencyId })
  expect((await api.call(emergencyApi.inForce)).datums).toEqual([])
})
