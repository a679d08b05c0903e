import { createRequire } from 'node:module'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dayOfDate } from '#domain/time/days.ts'
import * as codec from './codec.ts'

// Only its encoder and decoder are loaded. The rest of the package opens sockets, and broadcasts by default.
const require = createRequire(import.meta.url)
const reference = require('uhppoted/src/encoder.js')
const referenceDecoder = require('uhppoted/src/decoder.js')
const opcodes = require('uhppoted/src/opcodes.js')

const SERIAL = 423_187_757
const SEEDED = { seed: 20270630, numRuns: 200 }
const DAY_NAMES = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']

const u32 = fc.integer({ min: 1, max: 0xffff_fffe })
const door = fc.integer({ min: 1, max: 4 })
const profileId = fc.integer({ min: 2, max: 254 })
const instant = fc
  .noBias(fc.integer({ min: 946_684_800, max: 4_102_444_799 }))
  .map((it) => new Date(it * 1000))
const date = instant.map((it) => it.toISOString().slice(0, 10))
const minute = fc.integer({ min: 1, max: 1439 })
const threeOf = (item) => fc.array(item, { minLength: 3, maxLength: 3 })
const doorBytes = fc.array(fc.integer({ min: 0, max: 254 }), { minLength: 4, maxLength: 4 })

const hhmm = (at) => new Date(at * 60_000).toISOString().slice(11, 16)
const spaced = (time) => new Date(time).toISOString().slice(0, 19).replace('T', ' ')
const hexOf = (call) => codec.encode(SERIAL, call).toString('hex')
const theirs = (name, fields) => reference[name](SERIAL, fields).toString('hex')
const viewOf = (packet) => new DataView(Uint8Array.from(packet).buffer)
const asReply = (hex, code) => Buffer.from(hex, 'hex').fill(code, 1, 2)

describe('against the npm package uhppoted', () => {
  test('requests with no fields are the same bytes', () => {
    expect(hexOf(codec.identify())).toBe(theirs('GetDevice'))
    expect(codec.encode(codec.ANY_BOARD, codec.identify())).toEqual(reference.GetDevice(null))
    expect(hexOf(codec.getStatus())).toBe(theirs('GetStatus'))
    expect(hexOf(codec.countCards())).toBe(theirs('GetCards'))
    expect(hexOf(codec.deleteAllCards())).toBe(theirs('DeleteCards'))
    expect(hexOf(codec.clearTasks())).toBe(theirs('ClearTaskList'))
    expect(hexOf(codec.recordDoorEvents())).toBe(theirs('RecordSpecialEvents', { enable: true }))
  })

  test('requests with a number, a door or a time are the same bytes', () => {
    const agrees = fc.property(u32, door, profileId, instant, (number, at, id, time) => {
      expect(hexOf(codec.getCard(number))).toBe(theirs('GetCardByID', { card: number }))
      expect(hexOf(codec.getCardAt(number))).toBe(theirs('GetCardByIndex', { index: number }))
      expect(hexOf(codec.deleteCard(number))).toBe(theirs('DeleteCard', { card: number }))
      expect(hexOf(codec.getEvent(number))).toBe(theirs('GetEvent', { index: number }))
      expect(hexOf(codec.openDoor(at))).toBe(theirs('OpenDoor', { door: at }))
      expect(hexOf(codec.getDoorControl(at))).toBe(theirs('GetDoorControl', { door: at }))
      expect(hexOf(codec.setDoorControl(at, { mode: codec.DOOR_MODES.controlled, delaySeconds: id }))).toBe(
        theirs('SetDoorControl', { door: at, delay: id, control: opcodes.Controlled }),
      )
      expect(hexOf(codec.getProfile(id))).toBe(theirs('GetTimeProfile', { profileId: id }))
      expect(hexOf(codec.setTime(time.getTime()))).toBe(theirs('SetTime', { datetime: spaced(time) }))
    })
    fc.assert(agrees, SEEDED)
  })

  test('a card is written as the same bytes, and read back from them', () => {
    const agrees = fc.property(u32, date, date, doorBytes, (number, from, to, doors) => {
      const card = { from: dayOfDate(from), to: dayOfDate(to), doors, pin: 0 }
      const permissions = Object.fromEntries(doors.map((byte, at) => [at + 1, byte < 2 ? byte === 1 : byte]))
      const hex = theirs('PutCard', { card: number, from, to, doors: permissions })
      expect(hexOf(codec.putCard(number, card))).toBe(hex)
      expect(codec.decode(SERIAL, codec.getCard(number), asReply(hex, 0x5a))).toEqual(card)
      expect(codec.decode(SERIAL, codec.getCardAt(1), asReply(hex, 0x5c))).toEqual({ number, card })
    })
    fc.assert(agrees, SEEDED)
  })

  test('a time profile is written as the same bytes, and read back from them', () => {
    const parts = [
      profileId,
      date,
      date,
      fc.nat(127),
      threeOf(fc.tuple(minute, minute)),
      fc.oneof(profileId, fc.constant(0)),
    ]
    const agrees = fc.property(...parts, (id, from, to, weekdays, segments, link) => {
      const profile = { from: dayOfDate(from), to: dayOfDate(to), weekdays, segments, link }
      const hex = theirs('SetTimeProfile', {
        profile: {
          id,
          valid: { from, to },
          weekdays: DAY_NAMES.filter((_, day) => weekdays & (1 << day)),
          segments: segments.map(([start, end]) => ({ start: hhmm(start), end: hhmm(end) })),
          linkedTo: link,
        },
      })
      expect(hexOf(codec.setProfile(id, profile))).toBe(hex)
      expect(codec.decode(SERIAL, codec.getProfile(id), asReply(hex, 0x98))).toEqual(profile)
    })
    fc.assert(agrees, SEEDED)
  })

  test('an event and a status are read alike', () => {
    const flags = fc.array(fc.nat(1), { minLength: 8, maxLength: 8 })
    const agrees = fc.property(
      u32,
      u32,
      door,
      instant,
      flags,
      fc.nat(3),
      (index, card, at, time, bits, inputs) => {
        const digits = time.toISOString().slice(0, 19).replace(/\D/g, '')
        const packet = codec.encode(SERIAL, codec.getEvent(index))
        packet.set([1, bits[0], at, 1 + bits[1]], 12)
        packet.writeUInt32LE(card, 16)
        packet.write(digits, 20, 'hex')
        packet.set([6, ...bits], 27)
        packet.write(digits.slice(8), 37, 'hex')
        packet[50] = inputs
        packet.write(digits.slice(2, 8), 51, 'hex')

        const { event } = referenceDecoder.GetEvent(viewOf(packet))
        const ours = codec.decode(SERIAL, codec.getEvent(index), packet)
        expect({ ...ours, time: spaced(ours.time), direction: `{{${ours.direction}}}` }).toEqual({
          index: event.index,
          granted: event.granted,
          door: event.door,
          direction: event.direction.direction,
          card: event.card,
          time: event.timestamp,
          reason: event.reason.code,
        })

        const { state } = referenceDecoder.GetStatus(viewOf(packet))
        const status = codec.decode(SERIAL, codec.getStatus(), packet.fill(0x20, 1, 2))
        expect(spaced(status.time)).toBe(`${state.system.date} ${state.system.time}`)
        expect(status).toMatchObject({
          newestEvent: state.event.index,
          doors: [1, 2, 3, 4].map((it) => ({ isOpen: state.doors[it], isPressed: state.buttons[it] })),
          isFire: state.inputs.fireAlarm,
          isForcedLocked: state.inputs.forceLock,
        })
      },
    )
    fc.assert(agrees, SEEDED)
  })
})

test('a PIN is three bytes at 24, and keypads are a byte each from 8', () => {
  const card = { from: 0, to: 0, doors: [1, 0, 0, 0], pin: 999_999 }
  expect(hexOf(codec.putCard(1, card)).slice(48, 56)).toBe('3f420f00')
  expect(hexOf(codec.setKeypads([1, 4])).slice(0, 24)).toBe('17a400002d55391901000001')
})

describe('the decoder', () => {
  const calls = [
    codec.identify(),
    codec.getStatus(),
    codec.setTime(0),
    codec.openDoor(1),
    codec.countCards(),
    codec.getCard(7),
    codec.getCardAt(7),
    codec.getDoorControl(2),
    codec.getProfile(7),
    codec.getEvent(7),
  ]
  const anyCall = fc.constantFrom(...calls)
  const payload = fc.uint8Array({ minLength: 52, maxLength: 52 })
  const replyTo = (call, rest) => Buffer.concat([codec.encode(SERIAL, call).subarray(0, 12), rest])

  test('makes a value with no NaN in it, or nothing, of any payload', () => {
    const survives = fc.property(anyCall, payload, (call, rest) => {
      JSON.stringify(codec.decode(SERIAL, call, replyTo(call, rest)), (_, value) => {
        expect(value).not.toBeNaN()
        return value
      })
    })
    fc.assert(survives, { ...SEEDED, numRuns: 500 })
  })

  test('takes nothing of another length, or with any other start, function or serial number', () => {
    const place = fc.constantFrom(0, 1, 4, 5, 6, 7)
    const ignores = fc.property(
      anyCall,
      place,
      fc.integer({ min: 1, max: 255 }),
      fc.nat(200),
      (call, at, flip, length) => {
        const good = replyTo(call, Buffer.alloc(52))
        expect(codec.decode(SERIAL, call, good)).not.toBeUndefined()
        fc.pre(length !== 64 && !(at === 0 && (good[0] ^ flip) === 0x19))
        expect(codec.decode(SERIAL, call, Buffer.concat([good], length))).toBeUndefined()
        good[at] ^= flip
        expect(codec.decode(SERIAL, call, good)).toBeUndefined()
      },
    )
    fc.assert(ignores, SEEDED)
  })

  test('takes no reply that is about another card, door, profile or event', () => {
    for (const ask of [codec.getCard, codec.getDoorControl, codec.getProfile, codec.getEvent])
      expect(codec.decode(SERIAL, ask(2), codec.encode(SERIAL, ask(3)))).toBeUndefined()
  })

  test('takes the other start byte only on a status, and no 31 February as a time', () => {
    const other = (call) => codec.decode(SERIAL, call, codec.encode(SERIAL, call).fill(0x19, 0, 1))
    expect(other(codec.getStatus())).toMatchObject({ time: undefined })
    expect(other(codec.countCards())).toBeUndefined()
    const packet = codec.encode(SERIAL, codec.getEvent(1))
    packet.write('20270231120000', 20, 'hex')
    expect(codec.decode(SERIAL, codec.getEvent(1), packet)).toMatchObject({ index: 1, time: undefined })
  })
})
