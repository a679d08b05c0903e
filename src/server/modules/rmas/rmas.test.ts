import { beforeEach, expect, it } from 'vitest'
import { clientApi } from '#contracts/clients.ts'
import { rmaApi } from '#contracts/rmas.ts'
import { stockHardwareApi, stockroomApi } from '#contracts/stockroom.ts'
import { udnApi } from '#contracts/udns.ts'
import { readerApi } from '#contracts/wiring.ts'
import { problemWith } from '#testing/api.ts'
import { exported } from '#testing/exports.ts'
import { messagesTo } from '#testing/outbox.ts'
import { addController, addDoor, addSite, newKeycode } from '#testing/records.ts'
import { switchTo } from '#testing/relationships.ts'
import { addStock } from '#testing/stock.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { transferSite } from '#testing/transfer.ts'
import { addRma, lookUp, newBatch, receive } from '#testing/udns.ts'

let staff, api, owner, udn

beforeEach(async () => {
  ;[staff, owner] = [await newStaff(), await newTenant()]
  api = staff.api
  udn = await addStock(owner.api, 'reader')
})

const saying = (text) => expect.stringContaining(text)
const stateIn = async (holder, query) =>
  (await holder.api.call(stockHardwareApi.list, { query })).datums[0]?.state
const custodyIn = async (holder, identifier) =>
  (await holder.api.call(stockroomApi.custody, { identifier, sort: 'at' })).datums.map((it) => it.action)

async function diagnosed(unit, fault) {
  const key = await addRma(api, unit)
  await api.call(rmaApi.receive, key)
  await api.call(rmaApi.diagnose, { ...key, fault })
  return key
}

it('replaces a fitted unit through both stockrooms, leaves its door to the installer, and tells the client', async () => {
  const site = await addSite(owner.api)
  const { doorId } = await addDoor(owner.api, site, await addController(owner.api, site), { name: 'Porch' })
  const { readerId } = await owner.api.call(readerApi.create, {
    doorId,
    udn,
    name: 'Outside',
    direction: 'in',
  })
  const contactEmail = `${newKeycode().toLowerCase()}@example.org`
  const key = await addRma(api, udn, { contactEmail })
  const { name: clientName } = await owner.api.call(clientApi.own)
  expect(await api.call(rmaApi.get, key)).toMatchObject({
    clientId: owner.clientId,
    clientName,
    place: saying('serving Porch'),
    isStillFitted: true,
    can: { receive: false },
  })
  expect((await lookUp(api, udn)).openRma).toMatchObject(key)

  const replacementUdn = await addStock(api, 'reader')
  await api.call(rmaApi.replace, { ...key, replacementUdn })
  expect((await api.refusal(rmaApi.receive, key)).error).toContain('installer must take it out')
  expect([await stateIn(owner, udn), await stateIn(owner, replacementUdn)]).toEqual(['fitted', 'in-stock'])

  await owner.api.call(readerApi.update, { readerId, udn: replacementUdn })
  expect((await api.call(rmaApi.get, key)).can.receive).toBe(true)
  await api.call(rmaApi.receive, key)
  expect([await stateIn(owner, udn), (await lookUp(api, udn)).status]).toEqual([undefined, 'returned'])
  await api.call(rmaApi.addNote, { ...key, note: 'Third this month' })
  await api.call(rmaApi.diagnose, { ...key, fault: 'water' })
  expect(await api.refusal(rmaApi.close, { ...key, outcome: 'sent-back' })).toEqual(
    problemWith('outcome', saying('in its place')),
  )
  const { rmaNumber, can } = await api.call(rmaApi.close, { ...key, outcome: 'scrapped' })

  expect(Object.values(can)).not.toContain(true)
  expect(await custodyIn(owner, udn)).toEqual(['received', 'fitted', 'removed', 'transferred-out'])
  expect(await custodyIn(staff, udn)).toEqual(['transferred-in', 'written-off'])
  expect(await custodyIn(staff, replacementUdn)).toEqual(['received', 'transferred-out'])
  expect(await lookUp(api, udn)).toMatchObject({ status: 'scrapped', openRma: null })
  expect((await lookUp(api, replacementUdn)).history.filter((it) => it.rmaId)).toHaveLength(1)
  const messages = await messagesTo(owner.server, contactEmail)
  expect(messages.map((it) => it.subject)).toEqual(
    ['is closed', 'has been examined', 'has arrived', 'has a replacement on its way', 'is open'].map(
      (news) => `RMA ${rmaNumber} ${news}`,
    ),
  )
  expect(JSON.stringify(messages)).not.toContain('Third this month')
  for (const query of [`RMA ${rmaNumber}`, udn, replacementUdn])
    expect((await api.call(rmaApi.list, { query })).datums).toContainEqual(expect.objectContaining(key))
})

it('tells the new owner of a replacement, and not the old one, once the site has changed hands', async () => {
  const [contactEmail, email] = [newKeycode(), newKeycode()].map((it) => `${it.toLowerCase()}@example.org`)
  const buyer = await newTenant(owner.server, { email })
  const site = await addSite(owner.api)
  const { doorId } = await addDoor(owner.api, site, await addController(owner.api, site))
  await owner.api.call(readerApi.create, { doorId, udn, name: 'Outside', direction: 'in' })
  const key = await addRma(api, udn, { contactEmail, reference: 'Job 12' })
  await transferSite(site, buyer)

  const replacementUdn = await addStock(api, 'reader')
  await api.call(rmaApi.replace, { ...key, replacementUdn })

  expect(await stateIn(buyer, replacementUdn)).toBe('in-stock')
  expect(await messagesTo(owner.server, contactEmail)).toMatchObject([{ subject: saying('is open') }])
  const messages = await messagesTo(owner.server, email)
  expect(messages).toMatchObject([{ subject: saying('has a replacement') }])
  expect(JSON.stringify(messages)).not.toContain('Job 12')
})

it('sends one replacement, of the same type, from good stock of its own', async () => {
  const key = await addRma(api, udn)
  const [faulty, ...spares] = [
    await addStock(api, 'reader'),
    await addStock(api, 'reader'),
    await addStock(api, 'reader'),
  ]
  await api.call(stockHardwareApi.mark, { udns: [faulty], faulty: true })
  for (const [replacementUdn, message] of [
    [await addStock(api, 'dc2'), 'UDN is not the correct node type'],
    [faulty, 'UDN is not in stockroom'],
    [await addStock(owner.api, 'reader'), 'UDN is not in stockroom'],
  ])
    expect(await api.refusal(rmaApi.replace, { ...key, replacementUdn })).toEqual(
      problemWith('replacementUdn', message),
    )
  const replies = await Promise.all(
    spares.map((replacementUdn) => api.send(rmaApi.replace, { ...key, replacementUdn })),
  )
  expect(replies.map((it) => it.status).toSorted((a, b) => a - b)).toEqual([200, 409])
  expect(await stateIn(owner, udn)).toBe('faulty')
})

it('keeps to its flow, with one open RMA for a unit', async () => {
  const replies = await Promise.all([1, 2].map(() => api.send(rmaApi.create, { udn, symptom: 'Dead' })))
  const [added, refused] = replies.toSorted((a, b) => a.status - b.status)
  expect(refused.body.errors[0].message).toContain('is already open')
  const key = { rmaId: added.body.rmaId }
  expect((await api.refusal(rmaApi.diagnose, { ...key, fault: 'power' })).status).toBe(409)
  expect(
    (await api.call(udnApi.updateStatus, { udns: [udn], status: 'scrapped' })).results[0].message,
  ).toContain('is open')
  await api.call(rmaApi.cancel, key)
  expect((await api.refusal(rmaApi.receive, key)).status).toBe(409)
  const { firstUdn } = await newBatch(api, 'reader', 1)
  expect((await api.call(rmaApi.origin, { udn: firstUdn })).problem).toContain(
    'only a unit that was dispatched',
  )
})

it('puts a working unit back in the right stockroom, whichever client staff are browsing', async () => {
  const kept = await addStock(owner.api, 'reader')
  await switchTo(staff, await newTenant())
  await api.call(rmaApi.close, { ...(await diagnosed(udn, 'none')), outcome: 'sent-back' })
  await api.call(rmaApi.close, { ...(await diagnosed(kept, 'firmware')), outcome: 'restocked' })
  expect([await stateIn(owner, udn), await stateIn(await newStaff(), kept)]).toEqual(['in-stock', 'in-stock'])
  expect([(await lookUp(api, udn)).status, (await lookUp(api, kept)).status]).toEqual([
    'dispatched',
    'tested',
  ])
})

it('outlives its client, whose UDNs stay in the register', async () => {
  const key = await addRma(api, udn)
  await owner.api.call(stockHardwareApi.writeOff, { udns: [udn], reason: 'Posted back' })
  await api.call(clientApi.remove, { clientId: owner.clientId })
  const replacementUdn = await addStock(api, 'reader')
  expect((await api.refusal(rmaApi.replace, { ...key, replacementUdn })).error).toContain(
    'No client is known',
  )
  expect(await api.call(rmaApi.receive, key)).toMatchObject({
    status: 'received',
    clientId: null,
    clientName: expect.any(String),
  })
})

it('counts each failed unit once, out of those that were dispatched', async () => {
  const { udns, udnBatchId, batchNumber } = await newBatch(api, 'dc10', 10)
  await receive(owner.api, ...udns.slice(0, 8))
  await api.call(rmaApi.close, { ...(await diagnosed(udns[0], 'power')), outcome: 'sent-back' })
  await diagnosed(udns[0], 'power')
  await diagnosed(udns[1], 'damage')
  await addRma(api, udns[2])
  await api.call(rmaApi.cancel, await addRma(api, udns[3]))

  const query = { by: 'batch', deviceType: 'dc10' }
  const { datums } = await api.call(rmaApi.failureRates, query)
  const counts = { dispatched: 8, returned: 3, failed: 1, rate: 0.125, commonestFault: 'power' }
  expect(datums).toContainEqual({ deviceType: 'dc10', udnBatchId, batchNumber, ...counts })
  const [type] = (await api.call(rmaApi.failureRates, { deviceType: 'dc10' })).datums
  expect(type.dispatched).toBe(datums.reduce((sum, it) => sum + it.dispatched, 0))
  expect(await exported(api, rmaApi.failureRates, query)).toContainEqual(
    expect.objectContaining({ Batch: String(batchNumber), 'Failed, as % of dispatched': '12.5' }),
  )
})
