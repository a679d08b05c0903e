import { digitsOf, type FakeCard, type FakeMemory, REASON } from './fake-board-memory.ts'

export interface FakeEvent {
  type: number
  granted: boolean
  door: number
  direction: number
  card: number
  time: string
  reason: number
}

export interface FakeOptions {
  serialNumber: number
  capacity: number
  eventCapacity: number
  /** Any later date is stored as this one, or if it refuses dates, not at all. */
  lastDate: string
  refusesLateDates: boolean
  /** Old firmware drops them. */
  holdsPins: boolean
  nowMs(this: void): number
}

/** What the protocol needs of a fake board. */
interface Innards {
  options: FakeOptions
  memory: FakeMemory
  events: FakeEvent[]
  newestEvent: number
  aheadMs: number
  isFire: boolean
  time: Date
  isReleased(door: number): boolean
  release(door: number): boolean
  log(event: Partial<FakeEvent> & Pick<FakeEvent, 'reason'>): void
}

/** It fills in the reply, or returns whether it did as it was told. */
type Handler = (board: Innards, request: Buffer, reply: Buffer) => unknown

const NEWEST = 0xffff_ffff
const NOT_CARDS = [0, 0x00ff_ffff, 0xffff_ffff]

const hexAt = (packet: Buffer, offset: number, length: number): string =>
  packet.toString('hex', offset, offset + length)
const isConfirmed = (request: Buffer): boolean => hexAt(request, 8, 4) === '55aaaa55'

function storedDate({ options }: Innards, date: string): string | undefined {
  if (date <= options.lastDate) return date
  return options.refusesLateDates ? undefined : options.lastDate
}

function writeCard(reply: Buffer, card: FakeCard | 'deleted' | undefined): void {
  if (card === 'deleted') reply.writeUInt32LE(0xffff_ffff, 8)
  if (!card || card === 'deleted') return
  reply.writeUInt32LE(card.number, 8)
  reply.write(card.from + card.to, 12, 'hex')
  reply.set(card.doors, 20)
  reply.writeUIntLE(card.pin, 24, 3)
}

function writeEvent({ events, newestEvent }: Innards, asked: number, reply: Buffer): void {
  const oldest = newestEvent - events.length + 1
  const index = asked === NEWEST ? newestEvent : asked || oldest
  const event = events[index - oldest]
  if (index < oldest && events.length > 0) reply[12] = 0xff
  if (!event) return
  reply.writeUInt32LE(index, 8)
  reply.set([event.type, Number(event.granted), event.door, event.direction], 12)
  reply.writeUInt32LE(event.card, 16)
  reply.write(event.time, 20, 'hex')
  reply[27] = event.reason
}

const writeControl: Handler = ({ memory }, request, reply) => {
  const { mode, delaySeconds } = memory.door(request.readUInt8(8))
  reply.set([request.readUInt8(8), mode, delaySeconds], 8)
}

const HANDLERS: Record<number, Handler> = {
  0x20(board, _, reply) {
    writeEvent(board, NEWEST, reply)
    const digits = digitsOf(board.time)
    for (const [index, { isOpen }] of board.memory.doors.entries()) {
      reply[28 + index] = Number(isOpen)
      reply[49] = reply.readUInt8(49) | (Number(board.isReleased(index + 1)) << index)
    }
    reply.write(digits.slice(8), 37, 'hex')
    reply[50] = board.isFire ? 2 : 0
    reply.write(digits.slice(2, 8), 51, 'hex')
  },
  0x30(board, request, reply) {
    const time = hexAt(request, 8, 7).replace(/(....)(..)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:$6Z')
    board.aheadMs = Date.parse(time) - board.options.nowMs()
    request.copy(reply, 8, 8, 15)
  },
  0x40(board, request) {
    const door = request.readUInt8(8)
    board.release(door)
    board.log({ door, granted: true, reason: REASON.remote })
    return true
  },
  0x50(board, request) {
    const { memory, options } = board
    const [number, pin] = [request.readUInt32LE(8), request.readUIntLE(24, 3)]
    const to = storedDate(board, hexAt(request, 16, 4))
    const hasRoom = memory.card(number) || memory.cardCount < options.capacity
    if (!to || !hasRoom || NOT_CARDS.includes(number)) return false
    const doors = [...request.subarray(20, 24)]
    memory.put({
      number,
      from: hexAt(request, 12, 4),
      to,
      doors,
      pin: options.holdsPins && pin <= 999_999 ? pin : 0,
    })
    return true
  },
  0x52: ({ memory }, request) => memory.delete(request.readUInt32LE(8)),
  0x54({ memory }, request) {
    if (isConfirmed(request)) memory.deleteAll()
    return isConfirmed(request)
  },
  0x58: ({ memory }, _, reply) => reply.writeUInt32LE(memory.cardCount, 8),
  0x5a: ({ memory }, request, reply) => writeCard(reply, memory.card(request.readUInt32LE(8))),
  0x5c: ({ memory }, request, reply) => writeCard(reply, memory.places[request.readUInt32LE(8) - 1]),
  0x80(board, request, reply) {
    Object.assign(board.memory.door(request.readUInt8(8)), { mode: request[9], delaySeconds: request[10] })
    writeControl(board, request, reply)
  },
  0x82: writeControl,
  0x88(board, request) {
    const id = request.readUInt8(8)
    const to = storedDate(board, hexAt(request, 13, 4))
    if (!to || id < 2 || id > 254) return false
    board.memory.profiles.set(id, {
      from: hexAt(request, 9, 4),
      to,
      weekdays: [...request.subarray(17, 24)],
      segments: [24, 28, 32].map((at) => [hexAt(request, at, 2), hexAt(request, at + 2, 2)]),
      link: request.readUInt8(36),
    })
    return true
  },
  0x8c: () => true,
  0x8e({ memory }, request) {
    memory.recordsDoorEvents = request[8] === 1
    return true
  },
  0x94: (_board, _request, reply) =>
    reply.write('7f000001ff00000000000000001122334455089220181105', 8, 'hex'),
  0x98({ memory }, request, reply) {
    const profile = memory.profiles.get(request.readUInt8(8))
    if (!profile) return
    reply[8] = request.readUInt8(8)
    reply.write(profile.from + profile.to, 9, 'hex')
    reply.set(profile.weekdays, 17)
    reply.write(profile.segments.flat().join(''), 24, 'hex')
    reply[36] = profile.link
  },
  0xa4({ memory }, request) {
    for (const [index, door] of memory.doors.entries()) door.hasKeypad = request[8 + index] === 1
    return true
  },
  0xa6: (_, request) => isConfirmed(request),
  0xb0: (board, request, reply) => writeEvent(board, request.readUInt32LE(8), reply),
}

/** Nothing, for what is not a request to this board. */
export function answer(board: Innards, request: Buffer): Buffer | undefined {
  if (request.length !== 64 || request[0] !== 0x17) return undefined
  const { serialNumber } = board.options
  const [code, asked] = [request.readUInt8(1), request.readUInt32LE(4)]
  const handler = HANDLERS[code]
  if (!handler || (asked !== serialNumber && !(asked === 0 && code === 0x94))) return undefined
  const reply = Buffer.alloc(64)
  reply.set([0x17, code])
  reply.writeUInt32LE(serialNumber, 4)
  if (handler(board, request, reply) === true) reply[8] = 1
  return reply
}
