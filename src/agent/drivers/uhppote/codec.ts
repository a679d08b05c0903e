import type { Direction } from '#domain/access/rules.ts'
import type { Profile } from '#domain/boards/profiles.ts'
import type { DayNumber } from '#domain/time/days.ts'
import {
  readDay,
  readMinute,
  readTime,
  timeOfDigits,
  type WallMs,
  writeDay,
  writeMinute,
  writeTime,
} from './bcd.ts'

const PACKET_BYTES = 64
const START = 0x17
/** Some firmware begins a status with this. */
const OTHER_START = 0x19
const STATUS = 0x20
const CONFIRMATION = 0x55aa_aa55
const DELETED = 0xffff_ffff
const OVERWRITTEN = 0xff
const DOORS = [1, 2, 3, 4]
const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6]

/** As a serial number, it asks whichever board hears. */
export const ANY_BOARD = 0
export const OLDEST_EVENT = 0
export const DOOR_MODES = { open: 1, closed: 2, controlled: 3 } as const

export interface Card {
  from: DayNumber
  to: DayNumber
  /** For each of four doors: 0 for never, 1 for always, or the id of a profile. */
  doors: readonly number[]
  pin: number
}

export interface LinkedProfile extends Profile {
  /** The id of the next in its chain, or 0. */
  link: number
}

export interface DoorControl {
  mode: number
  delaySeconds: number
}

export interface BoardEvent {
  index: number
  granted: boolean
  door: number
  direction: Direction
  card: number
  time: WallMs | undefined
  reason: number
}

export interface Status {
  newestEvent: number
  time: WallMs | undefined
  doors: { isOpen: boolean; isPressed: boolean; isReleased: boolean }[]
  errorCode: number
  isForcedLocked: boolean
  isFire: boolean
}

interface Identity {
  serialNumber: number
  address: string
  firmwareVersion: string
}

/** One request, and how to read its reply. A packet that does not echo what was asked reads as undefined. */
export interface Call<Reply> {
  code: number
  write?(packet: Buffer): void
  read(packet: Buffer): Reply | undefined
}

export function encode(serialNumber: number, call: Call<unknown>): Buffer {
  const packet = Buffer.alloc(PACKET_BYTES)
  packet.set([START, call.code])
  packet.writeUInt32LE(serialNumber, 4)
  call.write?.(packet)
  return packet
}

/** Undefined for anything but that board's reply to that call. */
export function decode<Reply>(serialNumber: number, call: Call<Reply>, packet: Buffer): Reply | undefined {
  if (packet.length !== PACKET_BYTES || packet[1] !== call.code) return undefined
  if (packet[0] !== START && !(packet[0] === OTHER_START && call.code === STATUS)) return undefined
  return serialNumber === ANY_BOARD || packet.readUInt32LE(4) === serialNumber ? call.read(packet) : undefined
}

/** Its reply says only whether it was done. */
function order(code: number, write: (packet: Buffer) => void): Call<boolean> {
  return { code, write, read: (packet) => (packet.readUInt8(8) > 1 ? undefined : packet[8] === 1) }
}

const withNumber = (number: number) => (packet: Buffer) => packet.writeUInt32LE(number, 8)
const withBytes = (bytes: number[]) => (packet: Buffer) => packet.set(bytes, 8)

function readCard(packet: Buffer): Card {
  const doors = [...packet.subarray(20, 24)]
  return { from: readDay(packet, 12), to: readDay(packet, 16), doors, pin: packet.readUIntLE(24, 3) }
}

function readControl(door: number): Call<DoorControl>['read'] {
  return (packet) =>
    packet[8] === door ? { mode: packet.readUInt8(9), delaySeconds: packet.readUInt8(10) } : undefined
}

export const identify = (): Call<Identity> => ({
  code: 0x94,
  read(packet) {
    const serialNumber = packet.readUInt32LE(4)
    const firmwareVersion = `${packet.readUInt8(26).toString(16)}.${packet.toString('hex', 27, 28)}`
    const address = packet.subarray(8, 12).join('.')
    return serialNumber === ANY_BOARD ? undefined : { serialNumber, address, firmwareVersion }
  },
})

export const getStatus = (): Call<Status> => ({
  code: STATUS,
  read: (packet) => ({
    newestEvent: packet.readUInt32LE(8),
    time: timeOfDigits(`20${packet.toString('hex', 51, 54)}${packet.toString('hex', 37, 40)}`),
    doors: DOORS.map((door) => ({
      isOpen: packet[27 + door] === 1,
      isPressed: packet[31 + door] === 1,
      isReleased: (packet.readUInt8(49) & (1 << (door - 1))) > 0,
    })),
    errorCode: packet.readUInt8(36),
    isForcedLocked: (packet.readUInt8(50) & 1) > 0,
    isFire: (packet.readUInt8(50) & 2) > 0,
  }),
})

export const setTime = (time: WallMs): Call<WallMs | null> => ({
  code: 0x30,
  write: (packet) => writeTime(packet, 8, time),
  read: (packet) => readTime(packet, 8) ?? null,
})

export const openDoor = (door: number): Call<boolean> => order(0x40, withBytes([door]))

export const putCard = (number: number, { from, to, doors, pin }: Card): Call<boolean> =>
  order(0x50, (packet) => {
    packet.writeUInt32LE(number, 8)
    writeDay(packet, 12, from)
    writeDay(packet, 16, to)
    packet.set(doors, 20)
    packet.writeUIntLE(pin, 24, 3)
  })

export const deleteCard = (number: number): Call<boolean> => order(0x52, withNumber(number))
export const deleteAllCards = (): Call<boolean> => order(0x54, withNumber(CONFIRMATION))
export const countCards = (): Call<number> => ({ code: 0x58, read: (packet) => packet.readUInt32LE(8) })

export const getCard = (number: number): Call<Card | null> => ({
  code: 0x5a,
  write: withNumber(number),
  read(packet) {
    const found = packet.readUInt32LE(8)
    if (found === number) return readCard(packet)
    return found === 0 || found === DELETED ? null : undefined
  },
})

/** From 1. It is null past the last. */
export const getCardAt = (index: number): Call<{ number: number; card: Card } | 'deleted' | null> => ({
  code: 0x5c,
  write: withNumber(index),
  read(packet) {
    const number = packet.readUInt32LE(8)
    if (number === DELETED) return 'deleted'
    return number === 0 ? null : { number, card: readCard(packet) }
  },
})

export const setDoorControl = (door: number, { mode, delaySeconds }: DoorControl): Call<DoorControl> => ({
  code: 0x80,
  write: withBytes([door, mode, delaySeconds]),
  read: readControl(door),
})

export const getDoorControl = (door: number): Call<DoorControl> => ({
  code: 0x82,
  write: withBytes([door]),
  read: readControl(door),
})

export const setProfile = (
  id: number,
  { from, to, weekdays, segments, link }: LinkedProfile,
): Call<boolean> =>
  order(0x88, (packet) => {
    packet[8] = id
    writeDay(packet, 9, from)
    writeDay(packet, 13, to)
    for (const day of WEEKDAYS) packet[17 + day] = (weekdays >> day) & 1
    for (const [index, minute] of segments.flat().entries()) writeMinute(packet, 24 + 2 * index, minute)
    packet[36] = link
  })

export const getProfile = (id: number): Call<LinkedProfile | null> => ({
  code: 0x98,
  write: withBytes([id]),
  read(packet) {
    if (packet[8] !== id) return packet[8] === 0 ? null : undefined
    return {
      from: readDay(packet, 9),
      to: readDay(packet, 13),
      weekdays: WEEKDAYS.reduce((bits, day) => (packet[17 + day] ? bits | (1 << day) : bits), 0),
      segments: [24, 28, 32].map((at) => [readMinute(packet, at), readMinute(packet, at + 2)] as const),
      link: packet.readUInt8(36),
    }
  },
})

/** Codes that open a door with no card, which other software may have left. */
export const clearPasscodes = (door: number): Call<boolean> => order(0x8c, withBytes([door]))
/** Likewise, changes of a door's mode that the board makes by its own clock. */
export const clearTasks = (): Call<boolean> => order(0xa6, withNumber(CONFIRMATION))
export const recordDoorEvents = (): Call<boolean> => order(0x8e, withBytes([1]))

/** The readers, from 1, that ask for a PIN. There is no call to read this back. */
export const setKeypads = (readers: readonly number[]): Call<boolean> =>
  order(0xa4, withBytes(DOORS.map((reader) => Number(readers.includes(reader)))))

/** It is null if there is none yet. */
export const getEvent = (index: number): Call<BoardEvent | 'overwritten' | null> => ({
  code: 0xb0,
  write: withNumber(index),
  read(packet) {
    const found = packet.readUInt32LE(8)
    if (packet[12] === OVERWRITTEN) return 'overwritten'
    if (found === 0) return null
    if (found !== index && index !== OLDEST_EVENT) return undefined
    return {
      index: found,
      granted: packet[13] === 1,
      door: packet.readUInt8(14),
      direction: packet[15] === 2 ? 'out' : 'in',
      card: packet.readUInt32LE(16),
      time: readTime(packet, 20),
      reason: packet.readUInt8(27),
    }
  },
})
