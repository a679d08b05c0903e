import { describe, expect, test } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { eventApi } from '#contracts/events.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { doorApi } from '#contracts/hardware.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, addEntrance, eventsAt, reasonAt } from '#testing/doors.ts'
import { addArea, addController, addDoor, addFob, addPerson } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

describe('a read', () => {
  test('opens the door straight after the fob is activated, and is logged with the names of the day', async () => {
    const { api } = await newTenant()
    const { site, door } = await addEntrance(api)
    const flat = await addArea(api, await addArea(api, site, 'Block', 'Oak House'), 'Flat', 'Flat 1')
    const { personId } = await addPerson(api)
    const { fobId, keycode } = await addActiveFob(api, flat, { personId, reference: 'Blue fob' })

    const reply = await api.call(fleetApi.simulateRead, { doorId: door.doorId, keycode })
    expect(reply).toMatchObject({ granted: true, reason: 'granted' })
    expect(await api.call(fleetApi.doorStatus, door)).toEqual({
      online: true,
      linkCut: false,
      state: 'unlocked',
    })

    await api.call(doorApi.update, { doorId: door.doorId, name: 'Renamed' })
    const logged = await api.call(eventApi.get, { eventId: reply.eventId })
    expect(logged).toMatchObject({
      eventType: 'access-granted',
      granted: true,
      doorName: 'Front door',
      keycode,
      fobId,
      fobName: 'Blue fob',
      personName: 'Ada Good',
      homeName: flat.fullName,
      alarmPriority: 0,
      clockWrong: false,
    })
    await expect.poll(async () => (await api.call(fobApi.get, { fobId })).lastUsedAt).toBe(logged.dateTime)
  })

  test('follows an overnight period from the day on which it starts', async () => {
    const { api } = await newTenant()
    const { site, door } = await addEntrance(api)
    const periods = [{ days: ['mon', 'tue', 'wed', 'thu', 'fri'], start: '22:00', end: '06:00' }]
    const { timeProfileId } = await api.call(timeProfileApi.create, { name: 'Nights', periods })
    const { keycode } = await addActiveFob(api, site, { timeProfileId })

    for (const [at, reason] of [
      ['2027-01-08T23:59:30Z', 'granted'],
      ['2027-01-09T05:59:00Z', 'granted'],
      ['2027-01-09T06:00:00Z', 'outside-time-profile'],
      ['2027-01-11T02:00:00Z', 'outside-time-profile'],
    ]) {
      clock.set(at)
      expect([at, await reasonAt(api, door, { keycode })]).toEqual([at, reason])
    }
  })

  test('keeps to the wall clock when the clocks go forward while the controller is offline', async () => {
    const { api } = await newTenant()
    const { site, controller, door } = await addEntrance(api)
    const periods = [
      { days: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'], start: '08:00', end: '18:00' },
    ]
    const { timeProfileId } = await api.call(timeProfileApi.create, { name: 'Days', periods })
    const { keycode } = await addActiveFob(api, site, { timeProfileId })
    await api.call(fleetApi.setLink, { controllerId: controller.controllerId, cut: true })

    clock.set('2027-03-28T06:59:00Z')
    expect(await reasonAt(api, door, { keycode })).toBe('outside-time-profile')
    clock.set('2027-03-28T07:00:00Z')
    expect(await reasonAt(api, door, { keycode })).toBe('granted')
  })

  test('works to the end of the last local day, and is then logged as expired', async () => {
    const { api } = await newTenant()
    const { site, door } = await addEntrance(api)
    const { keycode } = await addActiveFob(api, site, { validTo: '2027-06-30' })

    clock.set('2027-06-30T22:59:00Z')
    expect(await reasonAt(api, door, { keycode })).toBe('granted')
    clock.set('2027-06-30T23:00:00Z')
    expect(await reasonAt(api, door, { keycode })).toBe('expired')
    expect((await eventsAt(api, door))[0]).toMatchObject({
      eventType: 'access-refused',
      granted: false,
      reason: 'expired',
    })
  })

  test('of a keycode that is not enrolled is logged with the door and the keycode', async () => {
    const { api } = await newTenant()
    const { door } = await addEntrance(api)
    await addFob((await newTenant()).api, { keycode: 'DEADBEEF' })

    expect(await reasonAt(api, door, { keycode: 'DEADBEEF' })).toBe('unknown-credential')
    expect(await eventsAt(api, door)).toMatchObject([
      { doorName: 'Front door', keycode: 'DEADBEEF', granted: false, fobId: null, note: null },
    ])
  })

  test('with its bytes reversed is refused, with a hint', async () => {
    const { api } = await newTenant()
    const { site, door } = await addEntrance(api)
    await addActiveFob(api, site, { keycode: '1EA68671' })

    expect(await reasonAt(api, door, { keycode: '7186A61E' })).toBe('unknown-credential')
    expect((await eventsAt(api, door))[0]).toMatchObject({
      fobId: null,
      note: expect.stringMatching(/reversed: 1EA68671/),
    })
  })

  test('goes by the keycode and never the reference', async () => {
    const { api } = await newTenant()
    const { site, door } = await addEntrance(api)
    await addActiveFob(api, site, { keycode: '00E5DFF1', reference: '1712142' })

    expect(await reasonAt(api, door, { keycode: '00E5DFF1' })).toBe('granted')
    expect(await reasonAt(api, door, { keycode: '01712142' })).toBe('unknown-credential')
    for (const query of ['1712142', '00e5dff1']) {
      expect((await api.call(eventApi.list, { query, granted: true })).totalCount).toBe(1)
    }
  })

  test("of a fob that the door does not hold gets the server's fuller reason", async () => {
    const { api } = await newTenant()
    const { site, door } = await addEntrance(api)
    const spare = await addFob(api)
    expect(await reasonAt(api, door, { keycode: spare.keycode })).toBe('no-access')

    for (const [status, reason, alarmPriority] of [
      ['stolen', 'stolen', 20],
      ['lost', 'lost', 20],
      ['disabled', 'disabled', 0],
      ['suspicious', 'granted', 10],
    ]) {
      const { fobId, keycode } = await addActiveFob(api, site)
      await api.call(fobApi.update, { fobId, status })
      expect(await reasonAt(api, door, { keycode })).toBe(reason)
      expect((await eventsAt(api, door))[0]).toMatchObject({ fobId, reason, alarmPriority })
    }
  })

  test('on the way out is never refused to a fob that the door knows, and needs a reader', async () => {
    const { api } = await newTenant()
    const { site, controller, door } = await addEntrance(api, { readsOut: true })
    const entryOnly = await addDoor(api, site, controller, { name: 'Side door' })
    const { keycode } = await addActiveFob(api, site, { validTo: '2020-01-01' })

    expect(await reasonAt(api, door, { keycode, direction: 'out' })).toBe('granted')
    expect((await eventsAt(api, door))[0]).toMatchObject({ direction: 'out', waived: 'expired' })
    expect(
      await api.refusal(fleetApi.simulateRead, { doorId: entryOnly.doorId, keycode, direction: 'out' }),
    ).toEqual(problemWith('direction', 'This door has no reader on the way out'))
    expect(await api.refusal(fleetApi.simulateRead, { doorId: door.doorId })).toEqual(
      problemWith('keycode', 'Give a keycode, a number plate or a PIN'),
    )
  })

  test('of a number plate opens a gate', async () => {
    const { api } = await newTenant()
    const { site, door } = await addEntrance(api)
    await addActiveFob(api, site, { kind: 'plate', keycode: undefined, numberPlate: 'AB51ABC' })

    expect(await reasonAt(api, door, { numberPlate: 'ab51 abc' })).toBe('granted')
    expect(await reasonAt(api, door, { numberPlate: 'AB51 ABD' })).toBe('unknown-credential')
  })
})

describe('PINs', () => {
  test('five wrong ones pause that fob at that door, and nothing else', async () => {
    const { api } = await newTenant()
    const { site, controller, door } = await addEntrance(api, { requiresPin: true })
    const otherDoor = await addDoor(api, site, controller, { name: 'Side door', requiresPin: true })
    const { keycode } = await addActiveFob(api, site, { pin: '0123' })
    const neighbour = await addActiveFob(api, site, { pin: '4567' })

    expect(await reasonAt(api, door, { keycode })).toBe('wrong-pin')
    expect(await reasonAt(api, door, { keycode, pin: '0123' })).toBe('granted')
    for (const pin of ['1111', '2222', '3333', '4444', '5555', '0123']) {
      expect(await reasonAt(api, door, { keycode, pin })).toBe('wrong-pin')
    }
    expect((await eventsAt(api, door))[0]?.note).toMatch(/paused/)
    expect(await reasonAt(api, otherDoor, { keycode, pin: '0123' })).toBe('granted')
    expect(await reasonAt(api, door, { keycode: neighbour.keycode, pin: '4567' })).toBe('granted')
    expect(await reasonAt(api, door, { pin: '4567' })).toBe('unknown-credential')

    clock.advance(5 * 60_000)
    expect(await reasonAt(api, door, { keycode, pin: '0123' })).toBe('granted')
  })

  test('one keyed alone opens the door, and guesses are throttled', async () => {
    const { api } = await newTenant()
    const { site, door } = await addEntrance(api)
    const { fobId } = await addActiveFob(api, site, { kind: 'pin', keycode: undefined, reference: 'Cleaner' })
    const { pin } = await api.call(fobApi.revealPin, { fobId })

    expect(await reasonAt(api, door, { pin })).toBe('granted')
    for (const guess of ['1111', '2222', '3333', '4444', '5555']) {
      expect(await reasonAt(api, door, { pin: guess })).toBe('unknown-credential')
    }
    expect(await reasonAt(api, door, { pin })).toBe('wrong-pin')
    clock.advance(60_000)
    expect(await reasonAt(api, door, { pin })).toBe('granted')

    await api.call(fobApi.update, { fobId, status: 'disabled' })
    expect(await reasonAt(api, door, { pin })).toBe('disabled')
    expect(JSON.stringify(await eventsAt(api, door))).not.toContain(pin)
  })
})

describe('with a link cut', () => {
  test('a stolen fob is removed from one of two controllers, and a late entry raises an alarm', async () => {
    const { api } = await newTenant()
    const { site, controller: online, door: front } = await addEntrance(api)
    const offline = await addController(api, site, { name: 'Rear controller' })
    const rear = await addDoor(api, site, offline, { name: 'Rear door' })
    const { fobId, keycode } = await addActiveFob(api, site)
    await api.call(fleetApi.setLink, { controllerId: offline.controllerId, cut: true })
    expect(await reasonAt(api, rear, { keycode })).toBe('granted')

    await api.call(fobApi.update, { fobId, status: 'stolen' })
    expect(await reasonAt(api, front, { keycode })).toBe('stolen')
    expect(await api.call(fleetApi.delivery, { fobId })).toMatchObject({
      confirmed: [{ controllerId: online.controllerId, change: 'removed', online: true }],
      pending: [{ controllerId: offline.controllerId, change: 'removed', online: false }],
    })
    expect(await api.call(fleetApi.controllerSync, offline)).toMatchObject({
      linkCut: true,
      inStep: false,
      fobCount: 0,
      pendingCount: 1,
    })
    expect(await api.call(fleetApi.simulateRead, { doorId: rear.doorId, keycode })).toEqual({
      granted: true,
      reason: 'granted',
      eventId: null,
      linkIsCut: true,
    })
    expect(await eventsAt(api, rear)).toEqual([])

    await api.call(fleetApi.setLink, { controllerId: offline.controllerId, cut: false })
    expect(await reasonAt(api, rear, { keycode })).toBe('stolen')
    expect(await api.call(fleetApi.delivery, { fobId })).toMatchObject({
      pending: [],
      confirmed: [{ change: 'removed' }, { change: 'removed' }],
    })
    expect(await eventsAt(api, rear)).toMatchObject([
      { granted: false, reason: 'stolen', alarmPriority: 20 },
      {
        granted: true,
        reason: 'granted',
        alarmPriority: 20,
        note: expect.stringMatching(/already marked stolen/),
      },
      { granted: true, reason: 'granted', alarmPriority: 0, note: null },
    ])
  })

  test('a fob that has not arrived is refused, and the log does not say that it opened', async () => {
    const { api } = await newTenant()
    const {
      site,
      controller: { controllerId },
      door,
    } = await addEntrance(api)
    const { fobId, keycode } = await addFob(api)
    await api.call(fleetApi.setLink, { controllerId, cut: true })
    await api.call(activationApi.activateFob, { fobId, areaId: site.areaId })
    expect(await api.call(fleetApi.delivery, { fobId })).toMatchObject({
      pending: [{ change: 'stored' }],
      confirmed: [],
    })
    expect(await reasonAt(api, door, { keycode })).toBe('unknown-credential')

    await api.call(fleetApi.setLink, { controllerId, cut: false })
    await expect
      .poll(() => eventsAt(api, door))
      .toMatchObject([
        {
          fobId,
          granted: false,
          reason: 'unknown-credential',
          note: expect.stringMatching(/not yet reached/),
        },
      ])
  })

  test('an unlock is refused at once, and nothing opens when it reconnects', async () => {
    const { api } = await newTenant()
    const {
      controller: { controllerId },
      door,
    } = await addEntrance(api)
    await api.call(fleetApi.setLink, { controllerId, cut: true })
    expect(await api.call(fleetApi.doorStatus, door)).toEqual({ online: false, linkCut: true, state: null })
    expect(await api.refusal(fleetApi.unlock, { doorId: door.doorId })).toEqual({
      status: 409,
      error: 'Front door is offline, so it was not unlocked',
    })

    await api.call(fleetApi.setLink, { controllerId, cut: false })
    await reasonAt(api, door, { keycode: 'DEADBEEF' })
    expect((await api.call(fleetApi.doorStatus, door)).state).toBe('secure')
    const { datums } = await api.call(eventApi.list, { controllerId })
    expect(datums.map((it) => it.eventType)).toEqual([
      'access-refused',
      'controller-online',
      'controller-offline',
      'controller-online',
    ])
  })
})
