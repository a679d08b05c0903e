import { activationApi } from '#contracts/activations.ts'
import type { Area } from '#contracts/areas.ts'
import type { Fob } from '#contracts/fobs.ts'
import type { Door } from '#contracts/hardware.ts'
import type { Direction, Reason } from '#domain/access/rules.ts'
import { ingestHistory, recordEvents } from '#modules/events/index.ts'
import { activation } from '#schema/activations.ts'
import { controllerState } from '#schema/fleet.ts'
import { addGatewayEntrance } from './agents.ts'
import { clock } from './clock.ts'
import { addActiveFob } from './doors.ts'
import { addController, addDoor, addFob, addPerson, addSite } from './records.ts'
import { newTenant } from './tenant.ts'

/** A Monday. The clocks went forward at 01:00 UTC on 29 March, and back at 01:00 UTC yesterday. */
const NOW = '2026-10-26T12:00:00Z'

type Read = [fob: Fob, door: Door, at: string, direction: Direction, refusal?: Reason]

/** Mill Estate, whose gate reads in and out and is on a comm device; and Elm Court, which is entry-only. */
export async function smallHistory() {
  clock.set(NOW)
  const tenant = await newTenant()
  const { api, server, clientId, inDatabase } = tenant
  const { site: mill, controller, code } = await addGatewayEntrance(api)
  const gate = await addDoor(api, mill, controller, { name: 'Gate', readsOut: true })
  const elm = await addSite(api, 'Elm Court')
  const porch = await addDoor(api, elm, await addController(api, elm, { name: 'Porch controller' }), {
    name: 'Porch',
  })

  async function resident(firstName: string, surname: string, home: Area, reference: string): Promise<Fob> {
    const { personId } = await addPerson(api, { firstName, surname })
    return addActiveFob(api, home, { reference, personId })
  }
  const a1 = await resident('Ada', 'Young', mill, 'A1')
  const a2 = await addActiveFob(api, mill, { reference: 'A2', personId: a1.personId })
  const b1 = await resident('Ben', 'West', mill, 'B1')
  const c1 = await resident('Cal', 'Voss', elm, 'C1')
  const d1 = await resident('Dee', 'Usher', elm, 'D1')
  const e1 = await resident('Eve', 'Tate', mill, 'E1')
  const f1 = await resident('Fay', 'Shaw', mill, 'F1')
  await api.call(activationApi.activateFob, { fobId: f1.fobId, areaId: elm.areaId })
  await addActiveFob(api, elm, { reference: 'Lost', status: 'lost' })
  await addFob(api, { reference: 'Spare' })
  await inDatabase(({ db }) => db.update(activation).set({ dateAdded: '2026-03-01T12:00:00Z' }))

  const report = (...reads: Read[]): Promise<void> =>
    ingestHistory(
      server.platform,
      clientId,
      reads.map(([{ fobId }, { doorId, controllerId }, at, direction, reason]) => ({
        type: reason ? 'access-refused' : 'access-granted',
        fobId,
        doorId,
        controllerId,
        at,
        direction,
        reason,
      })),
    )
  await report(
    [e1, gate, '2026-03-28T23:59:00Z', 'in'], // Saturday 23:59
    [e1, gate, '2026-03-29T00:00:00Z', 'out'], // Sunday 00:00, a day of 23 hours
    [e1, gate, '2026-03-29T22:59:00Z', 'out'], // Sunday 23:59
    [e1, gate, '2026-03-29T23:00:00Z', 'in'], // Monday 00:00
    [f1, gate, '2026-09-01T09:00:00Z', 'out'],
    [a1, gate, '2026-10-24T22:30:00Z', 'out'], // Saturday 23:30
    [b1, gate, '2026-10-24T22:59:00Z', 'in'], // Saturday 23:59
    [b1, gate, '2026-10-24T23:00:00Z', 'in'], // Sunday 00:00, a day of 25 hours
    [c1, porch, '2026-10-25T00:30:00Z', 'in'], // The first 01:30
    [a2, gate, '2026-10-25T01:30:00Z', 'in'], // The second 01:30
    [b1, gate, '2026-10-25T23:59:00Z', 'out'], // Sunday 23:59
    [b1, gate, '2026-10-26T03:00:00Z', 'in', 'wrong-pin'],
    [f1, porch, '2026-10-26T11:00:00Z', 'in'],
  )
  /** Has the gate's controller come online or go offline. */
  const turn = (online: boolean, at: string): Promise<void> =>
    inDatabase(async (work) => {
      const { controllerId } = controller
      const state = { online, onlineChangedAt: at }
      await work.db
        .insert(controllerState)
        .values({ ...state, controllerId, clientId, siteId: mill.areaId })
        .onConflictDoUpdate({ target: [controllerState.controllerId, controllerState.clientId], set: state })
      await recordEvents(work, [
        { type: online ? 'controller-online' : 'controller-offline', controllerId, at },
      ])
    })
  const atMillOnly = (await tenant.addUser({ siteIds: [mill.areaId] })).api
  return { ...tenant, atMillOnly, mill, elm, gate, porch, code, report, turn, a1, a2, b1, c1, d1, e1, f1 }
}
