import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { plainUnlocking } from '#agent/unlocking.ts'
import { FakeOsdpBus } from '#testing/hardware/fake-osdp-bus.ts'
import {
  fitDoors,
  GOOD_CARD,
  untilDrained,
  untilReady,
  workingDoors,
} from '#testing/hardware/osdp-workbench.ts'
import { crc16, encodeFrame } from './frame.ts'
import { COMMAND, message, REPLY } from './messages.ts'

/** 9EA68671 in Wiegand 34, as a reader reports it. */
const CARD_REPORT = message(REPLY.card, 0, 1, 34, 0, 0xcf, 0x53, 0x43, 0x38, 0x80)
const plainCard = ({ address, sequence }) => encodeFrame({ address, sequence, isReply: true, ...CARD_REPORT })

function withBadMac(reply) {
  const forged = Buffer.from(reply)
  forged[forged.length - 3] ^= 1
  forged.writeUInt16LE(crc16(forged.subarray(1, -2)), forged.length - 2)
  return forged
}

const MISHAPS = {
  lost: () => [],
  short: (reply) => [reply.subarray(0, 7)],
  badCrc: (reply) => [Buffer.concat([reply.subarray(0, -1), Buffer.of(reply.at(-1) ^ 1)])],
  badMac: (reply) => [withBadMac(reply)],
  twice: (reply) => [reply, reply],
  noisy: (reply) => [Buffer.from('53815301aa53', 'hex'), reply, Buffer.of(0x53)],
  replayed: (reply, _command, earlier) => [...earlier.slice(-4), reply],
  plain: (reply, command) => [plainCard(command), reply],
  foreign: (reply, { sequence }) => [plainCard({ address: 99, sequence }), reply],
}

test('reads each card once and in order, whatever happens to the replies, and says that the line is noisy', async () => {
  const { bench, bus, readers } = await workingDoors(2, { replyMs: 10, offlineMs: 60_000 })
  const thrice = Object.values(MISHAPS).flatMap((it) => [it, it, it])
  const [plan] = fc.sample(fc.shuffledSubarray(thrice, { minLength: thrice.length }), {
    seed: 60_839,
    numRuns: 1,
  })
  const earlier = []
  const spoilt = new Map()
  bus.echoes = true
  bus.garble = (reply, command) => {
    // A retry gets through, as a command that fails three times ends its session.
    const isRetry = spoilt.get(command.address) === command.sequence
    spoilt.set(command.address, command.sequence)
    const sent = (isRetry ? undefined : plan.pop())?.(reply, command, earlier) ?? [reply]
    earlier.push(reply)
    return sent
  }
  const keycodes = Array.from({ length: 20 }, (_, index) => `000001${index + 10}`)
  for (const keycode of keycodes) readers[0].present(keycode)

  await expect.poll(() => plan).toEqual([])
  await untilDrained(readers[0])
  expect(bench.presented.map((it) => it.keycode)).toEqual(keycodes)
  await expect.poll(() => bench.kinds).toEqual(['noisy-line'])
})

test('opens for a card only when its report is signed', async () => {
  const {
    bench,
    bus,
    readers: [reader],
  } = await workingDoors(1, { noiseMs: 500 })
  bus.garble = (reply, command) => (command.signature ? [plainCard(command), withBadMac(reply)] : [reply])
  reader.queue(CARD_REPORT)
  await expect.poll(() => bench.reportOf('reader 1')?.answers).toBe(false)
  expect([bench.presented, reader.isEnergised(1)]).toEqual([[], false])

  bus.garble = (reply) => [reply]
  await untilDrained(reader)
  reader.queue(CARD_REPORT)
  await expect.poll(() => reader.isEnergised(1)).toBe(true)
  await expect.poll(() => bench.kinds).toEqual([])
})

test('takes a late reply as one read, though the retry is answered too', async () => {
  const {
    bench,
    bus,
    readers: [reader],
  } = await workingDoors()
  const held = []
  reader.once('report', () => {
    bus.garble = (reply) => (held.push(reply) === 1 ? [] : held.length === 2 ? held : [reply])
  })
  reader.present(GOOD_CARD)
  await untilDrained(reader)
  expect(held[0]).toEqual(held[1])
  expect(bench.types).toEqual(['access-granted'])
})

test('numbers commands 1, 2, 3, and repeats one that meets BUSY', async () => {
  const {
    bench,
    bus,
    readers: [reader],
  } = await fitDoors(1, { replyMs: 5000 })
  const sequences = []
  bus.onCommand = ({ sequence }) => {
    if (sequences.push(sequence) === 5) reader.busyFor = 2
  }
  await bench.load()
  await untilReady(reader)
  expect(sequences.slice(0, 9)).toEqual([0, 1, 2, 3, 1, 1, 1, 2, 3])
})

test("sends a lock its command straight after the card's report, and spares dead devices only a turn now and then", async () => {
  const { bench, bus, readers } = await workingDoors(5, { probeMs: 200 })
  const [reader, hung, ...dead] = readers
  hung.busyFor = Infinity
  for (const device of dead) device.answers = false
  await expect.poll(() => bench.devices.filter((it) => !it.answers)).toHaveLength(4)

  const turns = []
  bus.onCommand = ({ address, code }) => turns.push({ address, code })
  reader.once('report', () => turns.push('report'))
  reader.present(GOOD_CARD)
  const probes = () => turns.filter((it) => it.address > 2)
  await expect.poll(() => new Set(probes().map((it) => it.address)).size).toBe(3)
  expect(turns[turns.indexOf('report') + 1]).toMatchObject({ address: 1, code: COMMAND.output })
  const [first, second] = probes()
  expect(turns.slice(turns.indexOf(first), turns.indexOf(second)).some((it) => it.address === 1)).toBe(true)
})

test('throws away the cards, keys and presses that a reader kept while it was out of touch', async () => {
  const {
    bench,
    readers: [reader],
  } = await workingDoors(1, { staleMs: 300 })
  reader.answers = false
  reader.present(GOOD_CARD)
  reader.type('4821#')
  reader.setInput(1, true)
  reader.setInput(1, false)
  reader.setStatus({ tamper: true })
  await expect.poll(() => bench.reportOf('reader 1')?.answers).toBe(false)
  reader.answers = true
  await untilDrained(reader)
  await expect.poll(() => bench.reportOf('reader 1')).toMatchObject({ answers: true, tamper: true })
  expect([bench.types, reader.isEnergised(1)]).toEqual([[], false])
  expect(bench.log).toEqual([expect.stringContaining('ignored a card')])
})

test('throws away a card that was shown before the agent started', async () => {
  const {
    bench,
    readers: [reader],
  } = await fitDoors()
  reader.present(GOOD_CARD)
  await bench.load()
  await untilReady(reader)
  expect(bench.types).toEqual([])
})

test('loads with no converter, says so, and connects whenever it is there', async () => {
  const {
    bench,
    bus,
    readers: [reader],
  } = await fitDoors()
  for (let outage = 0; outage < 2; outage++) {
    await bus.stop()
    await bench.load()
    await expect
      .poll(() => bench.warnings)
      .toMatchObject([{ kind: 'line-closed', text: expect.stringContaining('ECONNREFUSED') }])
    expect(bench.reportOf('controller').answers).toBe(false)
    await expect(bench.driver.unlock(plainUnlocking('door 1'))).rejects.toThrow('not answering')

    await bus.listen()
    await untilReady(reader)
    await expect.poll(() => [bench.kinds, bench.devices.map((it) => it.answers)]).toEqual([[], [true, true]])
  }
})

test('connects afresh when its socket has gone quiet, and when its address is changed', async () => {
  const {
    bench,
    bus,
    readers: [reader],
  } = await workingDoors()
  bus.stall()
  await untilDrained(reader)

  const other = await FakeOsdpBus.start()
  onTestFinished(() => other.stop())
  const moved = other.add(1, reader.key)
  bench.wiring.connection.address = other.address
  await bench.load()
  await untilReady(moved)
  expect(reader.isPolled).toBe(false)
})

test('sends nothing once it has stopped', async () => {
  const { bench, bus } = await workingDoors()
  await bench.driver.stop()
  await sleep(30)
  const commands = []
  bus.onCommand = (command) => commands.push(command)
  await sleep(150)
  expect(commands).toEqual([])
})
