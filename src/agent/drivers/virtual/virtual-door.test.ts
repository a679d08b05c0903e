import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { VirtualDoor } from './virtual-door.ts'

const RULES = {
  doorId: 'door',
  number: 1,
  readsOut: false,
  requiresPin: false,
  unlockSeconds: 5,
  openWarningSeconds: 30,
  extraSeconds: 10,
}

function aDoor() {
  const events = []
  const door = new VirtualDoor(RULES, {
    report: async ({ type }) => void events.push(type),
    doorsChanged() {},
  })
  const stateAfter = (ms: number) => {
    vi.advanceTimersByTime(ms)
    return door.state
  }
  return { door, events, stateAfter }
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())

test.each([
  [false, 5000, 30_000],
  [true, 15_000, 40_000],
])(
  'with extra time %s it locks again after %i ms, and warns when open for %i ms',
  async (extraTime, unlockMs, warningMs) => {
    const { door, events, stateAfter } = aDoor()
    door.release(extraTime)
    expect([stateAfter(unlockMs - 1), stateAfter(1)]).toEqual(['unlocked', 'secure'])

    door.release(extraTime)
    await door.cause('open')
    expect([stateAfter(warningMs - 1), stateAfter(1)]).toEqual(['open', 'held-open'])
    await door.cause('close')
    expect(door.state).toBe('secure')
    expect(events).toEqual(['door-held-open', 'door-closed'])
  },
)

test('opened while locked it is forced, and a fob does not clear that', async () => {
  const { door, events, stateAfter } = aDoor()
  await door.cause('open')
  door.release()
  expect(stateAfter(60_000)).toBe('forced')
  expect(events).toEqual(['door-forced'])
})
