import { randomUUID } from 'node:crypto'
import { beforeEach, expect, it } from 'vitest'
import { stockCredentialApi, stockHardwareApi } from '#contracts/stockroom.ts'
import { udnApi, udnBatchApi } from '#contracts/udns.ts'
import { DEVICE_TYPE_NAMES } from '#domain/hardware/device-types.ts'
import { udnNumber } from '#domain/hardware/udn-range.ts'
import { hexOf } from '#domain/identifiers/keycode.ts'
import { problemWithUdn } from '#domain/identifiers/udn.ts'
import { udnBatch } from '#schema/udns.ts'
import { problemWith } from '#testing/api.ts'
import { exported } from '#testing/exports.ts'
import { addController, addSite, newKeycode } from '#testing/records.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { lookUp, newBatch, receive } from '#testing/udns.ts'
import { finishBatch, reserveBatch } from './generate.ts'
import { registerWork } from './register-work.ts'

let staff, api

beforeEach(async () => {
  staff = await newStaff()
  api = staff.api
})

const inRegister = (run) =>
  staff.server.platform.transactions.acrossClients('test', async (work) =>
    run(await registerWork(work, { userId: null, displayName: 'Test' })),
  )
const countIn = async ({ udnBatchId }) =>
  (await api.call(udnApi.list, { udnBatchId, per_page: 1 })).totalCount

it('gives each type its prefix, and tells any user the types', async () => {
  const types = await (await newTenant()).api.call(udnApi.deviceTypes)
  expect(types).toContainEqual({ deviceType: 'dc2', name: 'DC2', prefix: '410' })
  for (const type of DEVICE_TYPE_NAMES.filter((it) => it !== 'iom')) {
    const { udns } = await newBatch(api, type, 2)
    expect(udns.map((udn) => problemWithUdn(udn, [type]))).toEqual([null, null])
  }
})

it('passes over UDNs that are in stock, fitted, written off or on a fob', async () => {
  const { lastUdn } = await newBatch(api, 'dc1', 1)
  const next = Array.from({ length: 8 }, (_, index) => hexOf(udnNumber(lastUdn) + 1 + index))
  const owner = await newTenant()
  await receive(owner.api, next[0], next[2], next[3])
  await addController(owner.api, await addSite(owner.api), { udn: next[2] })
  await owner.api.call(stockHardwareApi.writeOff, { udns: [next[3]], reason: 'Lost' })
  await owner.api.call(stockCredentialApi.receive, { credentials: [{ keycode: newKeycode(), udn: next[5] }] })

  const batch = await newBatch(api, 'dc1', 4)
  expect(batch).toMatchObject({
    udns: [next[1], next[4], next[6], next[7]],
    firstUdn: next[1],
    skippedCount: 3,
  })
  const rows = await exported(api, udnApi.list, {
    udnBatchId: batch.udnBatchId,
    query: next[4].toLowerCase(),
  })
  expect(rows).toMatchObject([{ UDN: next[4], Type: 'DC1', Status: 'Generated' }])
})

it('never repeats when asked at once, and makes one batch of a double click', async () => {
  const twice = { deviceType: 'power-hub', quantity: 4100, requestKey: randomUUID() }
  const requests = [
    twice,
    twice,
    { deviceType: 'power-hub', quantity: 7 },
    { deviceType: 'power-hub', quantity: 9 },
  ]
  const batches = await Promise.all(requests.map((it) => api.call(udnBatchApi.generate, it)))
  expect(batches[0]).toEqual(batches[1])
  expect(await Promise.all(batches.map(countIn))).toEqual([4100, 4100, 7, 9])
  expect((await api.refusal(udnBatchApi.generate, { ...twice, quantity: 1 })).status).toBe(409)
})

it('finishes a batch that was interrupted, with any unit that was received meanwhile', async () => {
  const batch = await inRegister((work) => reserveBatch(work, { deviceType: 'front-panel', quantity: 3 }))
  await receive((await newTenant()).api, batch.firstUdn)
  await finishBatch.run(staff.server.platform, batch)
  expect(await countIn(batch)).toBe(3)
  expect(await lookUp(api, batch.firstUdn)).toMatchObject({
    status: 'dispatched',
    batchNumber: batch.batchNumber,
  })
})

it('says when a range is exhausted, and how many are left', async () => {
  const nearTheEnd = {
    deviceType: 'iom',
    quantity: 1,
    firstUdn: '500FFFFB',
    lastUdn: '500FFFFB',
    skipped: [],
  }
  await inRegister(({ db, now }) =>
    db.insert(udnBatch).values({ ...nearTheEnd, createdBy: 'Test', createdAt: now }),
  )
  await receive(api, '500FFFFD')
  const refusalOf = (quantity) => api.refusal(udnBatchApi.generate, { deviceType: 'iom', quantity })
  expect(await refusalOf(4)).toEqual(problemWith('quantity', expect.stringContaining('only 3 UDNs are left')))
  expect((await newBatch(api, 'iom', 3)).udns).toEqual(['500FFFFC', '500FFFFE', '500FFFFF'])
  expect(await refusalOf(1)).toEqual(
    problemWith('quantity', 'The IOM range, with the prefix 500, is exhausted: no UDNs are left'),
  )
  expect(await api.call(udnApi.totals)).toContainEqual(
    expect.objectContaining({ deviceType: 'iom', left: 0 }),
  )
})
