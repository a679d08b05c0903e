import { expect, onTestFinished, test } from 'vitest'
import { passwordResetApi } from '#contracts/account.ts'
import { activationApi } from '#contracts/activations.ts'
import { alarmApi } from '#contracts/alarms.ts'
import { alertLogApi } from '#contracts/alert-log.ts'
import { alertTriggerApi } from '#contracts/alert-triggers.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { holderApi } from '#contracts/holder-app.ts'
import { outboxApi } from '#contracts/messages.ts'
import { paymentApi } from '#contracts/payments.ts'
import { restoreApi } from '#contracts/recovery.ts'
import { scheduledReportApi } from '#contracts/scheduled-reports.ts'
import { shopOrderApi } from '#contracts/shop-orders.ts'
import { systemHealthApi } from '#contracts/system-health.ts'
import { DAY_MS } from '#platform/clock.ts'
import { addGateway } from '#testing/agents.ts'
import { addAlertPerson, settleAlerts } from '#testing/alerts.ts'
import { Api } from '#testing/api.ts'
import { secretFor } from '#testing/card-shop.ts'
import { addPart } from '#testing/catalogue.ts'
import { clock } from '#testing/clock.ts'
import { addEntrance, eventsAt, isInStep } from '#testing/doors.ts'
import { phoneOf } from '#testing/holder.ts'
import { DENIED, holderOf, inHours, invite } from '#testing/invitations.ts'
import { deliverMessages, messagesTo } from '#testing/outbox.ts'
import { issuePhone } from '#testing/phones.ts'
import { addPerson } from '#testing/records.ts'
import { TimeMachine } from '#testing/restore.ts'
import { aSchedule, runReports } from '#testing/scheduled-reports.ts'
import { ScriptedAgent } from '#testing/scripted-agent.ts'
import { placeOrder } from '#testing/shop-orders.ts'
import { linkIn, startMailServer } from '#testing/smtp.ts'
import { FakeStripe } from '#testing/stripe.ts'
import { enterClient, newStaff, newTenant } from '#testing/tenant.ts'

test('a restore ends what may have been used, and holds what may have gone', async () => {
  // Well clear of the hour of the scheduled report.
  clock.set(`${new Date(Date.now() + DAY_MS).toISOString().slice(0, 10)}T12:00:00Z`)
  const [mail, stripe] = [await startMailServer(), await new FakeStripe().start()]
  const machine = await TimeMachine.start({ ...mail.settings, ...stripe.settings })
  onTestFinished(async () => {
    await machine.stop()
    await Promise.all([mail.stop(), stripe.stop()])
  })
  const credits = await addPart(await newStaff(machine.server), {
    kind: 'credits',
    units: 10,
    listPrice: 2500,
  })
  const owner = await newTenant(machine.server)
  const { site, controller, door } = await addEntrance(owner.api)
  const { doorId } = door
  const { personId } = await addPerson(owner.api)
  await owner.api.call(activationApi.activatePerson, { personId, areaId: site.areaId })
  const phone = await phoneOf(owner, personId)
  const link = await issuePhone(owner, (await addPerson(owner.api)).personId)
  const guest = await invite(owner.api, [door], { validTo: inHours(72) })
  const { code } = await addGateway(owner.api, site)
  const warden = await addAlertPerson(owner)
  const { alertTriggerId } = await owner.api.call(alertTriggerApi.create, {
    name: 'Forced',
    eventTypes: ['door-forced'],
    alertPersonIds: [warden.alertPersonId],
  })
  await owner.api.call(scheduledReportApi.create, aSchedule({ name: 'Each morning', emailOwner: true }))
  const { shopOrderId } = await placeOrder(owner.api, [credits], { paymentMethod: 'card' })
  stripe.pay(await secretFor(owner.api, { shopOrderId }), 'succeeds')
  await owner.api.call(paymentApi.check, { shopOrderId })
  const anyone = new Api(machine.server.url)
  await anyone.call(passwordResetApi.request, { username: owner.username, email: owner.email })
  await deliverMessages(machine.server)
  await deliverMessages(machine.server)
  const resetCode = linkIn(mail.received.find((it) => /password/i.test(it.subject)))
    .split(/[#=]/)
    .at(-1)
  await anyone.call(passwordResetApi.check, { code: resetCode })
  await owner.api.call(shopOrderApi.cancel, { shopOrderId })
  await expect.poll(() => isInStep(owner.api, controller)).toBe(true)
  await machine.backUp()

  const meanwhile = await enterClient(machine.server, owner.clientId)
  await expect.poll(() => isInStep(meanwhile.api, controller)).toBe(true)
  await meanwhile.api.call(fleetApi.simulateDoor, { doorId, happening: 'force' })
  await meanwhile.api.call(fleetApi.simulateDoor, { doorId, happening: 'close' })
  await machine.restore()

  const { server } = machine
  const nobody = new Api(server.url)
  expect((await new Api(server.url, owner.api.token).refusal(fobApi.list)).status).toBe(401)
  expect((await nobody.refusal(passwordResetApi.check, { code: resetCode })).status).toBeGreaterThanOrEqual(
    400,
  )
  expect((await nobody.refusal(holderApi.acceptLink, { secret: link.secret })).status).toBe(410)
  expect((await new ScriptedAgent(server.url, { code }).closed).code).toBe(4401)
  expect(
    await holderOf({ link: guest.link.replace(owner.server.url, server.url) }).unlock(door),
  ).toMatchObject(DENIED)

  // The alarm is replayed and raised, and wakes nobody. A new one does.
  const tenant = await enterClient(server, owner.clientId)
  const { api } = tenant
  await expect
    .poll(async () => (await api.call(alarmApi.list)).datums.map((it) => it.event.eventType))
    .toEqual(['door-forced'])
  await settleAlerts(tenant)
  expect((await api.call(alertLogApi.firings, { alertTriggerId })).datums).toMatchObject([
    { state: 'fired', toldCount: 0 },
  ])
  await api.call(fleetApi.simulateDoor, { doorId, happening: 'force' })
  await settleAlerts(tenant)
  expect(await messagesTo(server, warden.email)).toHaveLength(1)
  expect((await eventsAt(api, door)).filter((it) => it.eventType === 'door-forced')).toHaveLength(2)

  const staff = (await newStaff(server)).api
  const restoreOf = async () => (await staff.call(restoreApi.get)).restore
  const unlockByPhone = () => new Api(server.url, phone.api.token).call(holderApi.unlock, { doorId })
  expect(await unlockByPhone()).toEqual({ result: 'offline' })
  await expect.poll(restoreOf).toMatchObject({ reportCount: 1, phoneCount: 1 })
  await staff.call(restoreApi.release, { reportCount: 1 })
  expect(await unlockByPhone()).toMatchObject({ result: 'unlocked' })

  const subjectsIn = async (state) =>
    (await staff.call(outboxApi.list, { state })).datums.map((it) => it.subject)
  const sentSoFar = mail.received.length
  await staff.call(outboxApi.testMail, { email: 'new@example.org' })
  await deliverMessages(server)
  expect(mail.received.slice(sentSoFar).map((it) => it.subject)).toEqual(
    expect.arrayContaining(['A test message from Lintel']),
  )
  const held = await subjectsIn('withheld')
  expect(held).toContainEqual(expect.stringMatching(/cancelled/))
  expect((await staff.call(systemHealthApi.get)).outbox.withheld).toBe(held.length)
  expect((await staff.call(outboxApi.services)).email.withheld).toBe(held.length)
  expect(mail.received.slice(sentSoFar).filter((it) => held.includes(it.subject))).toEqual([])
  expect(await staff.call(restoreApi.settleMessages, { decision: 'discard' })).toEqual({ count: held.length })
  expect(await subjectsIn('discarded')).toEqual(held)

  await api.call(paymentApi.check, { shopOrderId })
  expect([stripe.heldFor(shopOrderId), await restoreOf()]).toMatchObject([
    3000,
    { refundCount: 1, isUnfinished: true },
  ])
  expect(await api.call(paymentApi.get, { shopOrderId })).toMatchObject({ isRefundHeld: true })
  expect((await staff.call(paymentApi.failedRefunds)).datums).toMatchObject([
    { shopOrderId, isRefundHeld: true },
  ])
  expect(await staff.call(paymentApi.retryRefund, { shopOrderId })).toMatchObject({ isRefundHeld: false })
  expect([stripe.heldFor(shopOrderId), await restoreOf()]).toMatchObject([
    0,
    { refundCount: 0, isUnfinished: false },
  ])
  await staff.call(restoreApi.skipInvoiceNumbers, { lastInvoiceNumber: 40 })
  expect((await restoreOf()).nextInvoiceNumber).toBe(41)

  // A morning passes in the lost time. Its report is made again and waits, and the next morning's does not.
  await machine.stop()
  clock.advance(DAY_MS)
  await machine.restore()
  const again = (await newStaff(machine.server)).api
  const reports = () => mail.received.filter((it) => it.subject.includes('Each morning'))
  await runReports(machine.server)
  await deliverMessages(machine.server)
  expect(reports()).toHaveLength(0)
  await again.call(restoreApi.settleMessages, { decision: 'send' })
  await deliverMessages(machine.server)
  expect(reports()).toHaveLength(1)
  clock.advance(DAY_MS)
  await runReports(machine.server)
  await deliverMessages(machine.server)
  expect(reports()).toHaveLength(2)
}, 300_000)
