import type { EventType } from '../events/event-types.ts'

/** What an ending must share with its beginning, besides the controller. */
type Sameness = 'door' | 'device' | 'fault'

interface Condition {
  endedBy: EventType
  same: Sameness
  /** As in "if the door is still open after 5 minutes". */
  holds: string
}

const DOOR_OPEN: Condition = { endedBy: 'door-closed', same: 'door', holds: 'the door is still open' }

/** The events that begin a state which another ends. Only these can be waited out. */
export const CONDITIONS: Partial<Record<EventType, Condition>> = {
  'door-forced': DOOR_OPEN,
  'door-held-open': DOOR_OPEN,
  'door-opened': DOOR_OPEN,
  'hold-open-began': { endedBy: 'hold-open-ended', same: 'door', holds: 'the door is still unlocked' },
  'fire-release': { endedBy: 'fire-restored', same: 'door', holds: 'the door is still released' },
  tamper: { endedBy: 'tamper-restored', same: 'device', holds: 'the case is still open' },
  'power-failed': { endedBy: 'power-restored', same: 'device', holds: 'the power is still off' },
  'battery-low': { endedBy: 'battery-restored', same: 'device', holds: 'the battery is still low' },
  'input-active': { endedBy: 'input-restored', same: 'device', holds: 'the input is still active' },
  'output-on': { endedBy: 'output-off', same: 'device', holds: 'the output is still on' },
  'device-silent': { endedBy: 'device-answering', same: 'device', holds: 'the device is still silent' },
  'fault-began': { endedBy: 'fault-ended', same: 'fault', holds: 'it still needs attention' },
  'controller-offline': { endedBy: 'controller-online', same: 'device', holds: 'it is still offline' },
}

export const READS: readonly EventType[] = ['access-granted', 'access-refused']

/** All that an installer may be told of its customers' sites. None concerns a resident. */
export const FAULTS: readonly EventType[] = [
  'controller-offline',
  'device-silent',
  'power-failed',
  'battery-low',
  'tamper',
  'fault-began',
  'events-lost',
]

export const canWait = (types: readonly EventType[]): boolean =>
  types.length > 0 && types.every((type) => type in CONDITIONS)

export const areReads = (types: readonly EventType[]): boolean =>
  types.length > 0 && types.every((type) => READS.includes(type))

/** What must hold at the end of a wait, in words. */
export function stillHolds(types: readonly EventType[]): string {
  const [first, ...others] = new Set(types.map((type) => CONDITIONS[type]?.holds))
  return first && others.length === 0 ? first : 'it has not ended'
}
