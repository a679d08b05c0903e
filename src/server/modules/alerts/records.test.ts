import { describe, expect, it } from 'vitest'
import { alertLogApi } from '#contracts/alert-log.ts'
import { alertPersonApi } from '#contracts/alert-people.ts'
import { alertTriggerApi } from '#contracts/alert-triggers.ts'
import { searchApi } from '#contracts/search.ts'
import { userLinkApi } from '#contracts/user-links.ts'
import { addAlertPerson, addReportingSite, newWatcher } from '#testing/alerts.ts'
import { problemWith } from '#testing/api.ts'
import { exported } from '#testing/exports.ts'
import { addFob, addPerson } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

const silentOf = async (api) => (await api.call(alertTriggerApi.list, { tellsNobody: true })).datums

it('gives a new client triggers that tell nobody until someone who can be reached joins them', async () => {
  const { api } = await newTenant()
  const defaults = await silentOf(api)
  expect(defaults.map((it) => it.sentence)).toEqual([
    'When a door is forced or equipment is tampered with at any site, raise an alarm but tell nobody.',
    'When a controller goes offline at any site, and it is still offline after 10 minutes, raise an alert but tell nobody.',
    'When a door is held open at any site, and the door is still open after 5 minutes, raise an alert but tell nobody.',
    'When the power fails, a battery runs low, a device stops answering or a controller needs attention at any site, raise an alert but tell nobody.',
    'When doors are released for fire at any site, raise an alarm but tell nobody.',
    'When access is refused (marked lost or marked stolen) at any site, raise an alarm but tell nobody.',
  ])
  const alertTriggerIds = defaults.slice(1).map((it) => it.alertTriggerId)
  const { alertPersonId } = await api.call(alertPersonApi.create, { name: 'Ada', alertTriggerIds })
  expect(await silentOf(api)).toHaveLength(6)
  expect((await api.call(alertPersonApi.update, { alertPersonId, mobile: '07700 900123' })).mobile).toBe(
    '+447700900123',
  )
  expect((await silentOf(api)).map((it) => it.name)).toEqual(['Break-in'])
  expect(await exported(api, alertTriggerApi.list, { query: 'fire' })).toMatchObject([
    { Tells: 'Ada', Raises: 'Alarm' },
  ])
  expect((await api.call(searchApi.collection, { query: '07700900123' })).datums).toMatchObject([
    { title: 'Ada' },
  ])
})

it('refuses a trigger whose parts disagree, and keeps nothing of it', async () => {
  const { api, site, door, person, watch } = await newWatcher()
  const { fobId } = await addFob(api)
  const cases = [
    [{ eventTypes: [] }, 'eventTypes'],
    [{ eventTypes: ['door-forced', 'exit-button'], waitMinutes: 5 }, 'waitMinutes'],
    [{ waitMinutes: 1441 }, 'waitMinutes'],
    [{ fobId }, 'fobId'],
    [{ reasons: ['stolen'] }, 'reasons'],
    [{ areaId: site.areaId, doorId: door.doorId }, 'doorId'],
    [{ escalateMinutes: 5 }, 'escalationAlertPersonIds'],
    [{ escalationAlertPersonIds: [person.alertPersonId] }, 'escalateMinutes'],
    [{ watchesCustomers: true }, 'watchesCustomers'],
    [{ name: 'break-in' }, 'name'],
  ]
  for (const [fields, property] of cases) {
    const refusal = await api.refusal(alertTriggerApi.create, {
      name: 'New',
      eventTypes: ['door-forced'],
      ...fields,
    })
    expect(refusal, property).toMatchObject({ status: 422, errors: [{ property }] })
  }
  expect((await api.call(alertTriggerApi.list)).totalCount).toBe(6)

  const { alertTriggerId } = await watch({ eventTypes: ['door-forced'], waitMinutes: 5 })
  expect(
    (await api.refusal(alertTriggerApi.update, { alertTriggerId, eventTypes: ['exit-button'] })).status,
  ).toBe(422)
})

describe('someone who is limited to a site', () => {
  it('watches only that, and can steer no other site’s alerts to themselves', async () => {
    const watcher = await newWatcher()
    const lodge = await addReportingSite(watcher, 'Lodge')
    const everywhere = await watcher.watch({ eventTypes: ['door-forced'] })
    const { api } = await watcher.addUser({ siteIds: [lodge.site.areaId] })
    const own = await addAlertPerson({ ...watcher, api })
    const trigger = { name: 'Ours', eventTypes: ['door-forced'], alertPersonIds: [own.alertPersonId] }

    expect(await api.refusal(alertTriggerApi.create, trigger)).toEqual(
      problemWith('areaId', 'Choose one of your sites, or an area or a door in it'),
    )
    await api.call(alertTriggerApi.create, { ...trigger, areaId: lodge.site.areaId })
    const { alertTriggerId } = everywhere
    const refusals = [
      await api.refusal(alertTriggerApi.update, { alertTriggerId, alertPersonIds: [own.alertPersonId] }),
      await api.refusal(alertPersonApi.update, {
        alertPersonId: own.alertPersonId,
        alertTriggerIds: [alertTriggerId],
      }),
      await api.refusal(alertPersonApi.update, {
        alertPersonId: watcher.person.alertPersonId,
        email: own.email,
      }),
      await api.refusal(alertPersonApi.update, { alertPersonId: own.alertPersonId, siteId: null }),
    ]
    expect(refusals.map((it) => it.status)).toEqual([403, 403, 403, 422])

    await watcher.report({ type: 'door-forced' })
    await lodge.report({ type: 'door-forced' })
    expect(await own.subjects()).toEqual(['ALARM: Door forced at Front door, Lodge'])
    for (const list of [alertLogApi.firings, alertLogApi.deliveries]) {
      expect(JSON.stringify(await watcher.api.call(list))).toContain('Mill House')
      expect(JSON.stringify(await api.call(list))).not.toContain('Mill House')
    }
  })
})

describe('an alert person', () => {
  it('is deleted only once no trigger tells them, and their log stays', async () => {
    const { api, person, watch, report } = await newWatcher()
    const { alertPersonId, name } = person
    const trigger = await watch({ eventTypes: ['door-forced'] })
    await report({ type: 'door-forced' })
    expect(await api.refusal(alertPersonApi.remove, { alertPersonId })).toEqual({
      status: 409,
      error: `${name} cannot be deleted, as they are told by 1 alert trigger (${trigger.name})`,
    })
    await api.call(alertPersonApi.update, { alertPersonId, alertTriggerIds: [] })
    await api.call(alertPersonApi.remove, { alertPersonId })
    expect((await api.call(alertLogApi.deliveries)).datums).toMatchObject([
      { alertPersonName: name, isOrphan: true, state: 'held', sentAt: null },
    ])
  })

  it('is in one user link at most, which outlasts them if it has a person too', async () => {
    const tenant = await newTenant()
    const { api, userId } = tenant
    const { alertPersonId } = await addAlertPerson(tenant, { name: 'Ada' })
    expect(await api.refusal(userLinkApi.create, { userId })).toEqual(
      problemWith('personId', 'Choose a person, an alert person, or both'),
    )
    const { userLinkId, alertPersonName } = await api.call(userLinkApi.create, { userId, alertPersonId })
    expect(alertPersonName).toBe('Ada')
    expect(
      await api.refusal(userLinkApi.create, { userId: (await tenant.addUser()).userId, alertPersonId }),
    ).toEqual(problemWith('alertPersonId', 'Ada is already part of another link.'))
    const { personId } = await addPerson(api)
    await api.call(userLinkApi.update, { userLinkId, personId })
    await api.call(alertPersonApi.remove, { alertPersonId })
    expect(await api.call(userLinkApi.get, { userLinkId })).toMatchObject({ personId, alertPersonId: null })
  })
})
