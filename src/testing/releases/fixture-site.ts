import { fobApi } from '#contracts/fobs.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { addGatewayEntrance, LocalAgent } from '../agents.ts'
import type { Api } from '../api.ts'
import { clock } from '../clock.ts'
import { addActiveFob, untilInStep } from '../doors.ts'
import { addDoor } from '../records.ts'
import { type Answers, type Read, readOffline } from './answers.ts'

const PIN = '482915'
const UNSENT_KEYCODES = ['0FF11E01', '0FF11E02', '0FF11E03']

export interface FixtureSite {
  agentFolder: string
  fobIds: string[]
  doorId: string
  instants: string[]
  reads: Read[]
  unsent: Omit<Answers['unsent'], 'as'>
}

/** A site whose own agent took its list, lost the server, and then refused three strangers. */
export async function addFixtureSite(api: Api): Promise<FixtureSite> {
  const { site, controller, door, code } = await addGatewayEntrance(api, 'Keepsake Court')
  const store = await addDoor(api, site, controller, { name: 'Store', requiresPin: true })
  const { timeProfileId } = await api.call(timeProfileApi.create, {
    name: 'Keepsake nights',
    periods: [{ days: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'], start: '22:00', end: '06:00' }],
  })
  const dayAfter = (days: number): string => addMs(clock.now().toISOString(), days * DAY_MS).slice(0, 10)
  const stolen = await addActiveFob(api, site)
  const fobs = [
    await addActiveFob(api, site, { pin: PIN }),
    await addActiveFob(api, site, { timeProfileId }),
    await addActiveFob(api, site, { validFrom: dayAfter(100), validTo: dayAfter(300) }),
    stolen,
  ]

  const local = await LocalAgent.start(api.url, code)
  try {
    await untilInStep(api, controller)
    await api.call(fobApi.update, { fobId: stolen.fobId, status: 'stolen' })
    await untilInStep(api, controller)
  } finally {
    await local.stop()
  }

  const { doorId } = door
  const now = clock.now().toISOString()
  await readOffline(
    local.folder,
    UNSENT_KEYCODES.map((keycode) => ({ at: now, line: { doorId, keycode } })),
  )

  const instants = [`${dayAfter(1)}T12:00:00Z`, `${dayAfter(200)}T02:00:00Z`, `${dayAfter(400)}T12:00:00Z`]
  const keycodes = fobs.map((fob) => fob.keycode ?? '')
  const keyed = [PIN, '135790'].map((pin) => ({ doorId: store.doorId, keycode: keycodes[0] ?? '', pin }))
  const lines = [...keycodes.map((keycode) => ({ doorId, keycode })), ...keyed]
  return {
    agentFolder: local.folder,
    fobIds: fobs.map((fob) => fob.fobId),
    doorId,
    instants,
    reads: instants.flatMap((at) => lines.map((line) => ({ at, line }))),
    unsent: { doorId, keycodes: UNSENT_KEYCODES },
  }
}
