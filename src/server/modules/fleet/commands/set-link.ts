import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { fleetApi } from '#contracts/fleet.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import { lockRow } from '#platform/records/references.ts'
import { controllerState } from '#schema/fleet.ts'
import { controller } from '#schema/hardware.ts'
import { announceControllers, deviceChanged } from '../signals.ts'
import { isSettled, readStanding, type Standing } from '../standing.ts'
import { type Caller, readUntil } from './waiting.ts'

const SETTLING_MS = 5000

type Input = ParsedInputOf<typeof fleetApi.setLink>

/** Changes made before a cut are let through first, and it replies once the cut or its repair has taken effect. */
export async function setLink({ transaction }: Caller, input: Input): Promise<void> {
  const read = (): Promise<Standing> => transaction((work) => readStanding(work, input.controllerId))
  if (input.cut) await readUntil(read, isSettled, SETTLING_MS)
  await transaction((work) => saveLink(work, input))
  await readUntil(read, (standing) => standing.online !== input.cut && isSettled(standing), SETTLING_MS)
}

async function saveLink(work: ClientWork, { controllerId, cut: linkCut }: Input): Promise<void> {
  const { name, clientId, siteId, commDeviceId } = await lockRow(work, controller, controllerId)
  if (commDeviceId) throw conflict(`${name} is served by a comm device. To take it offline, stop that agent`)
  await work.db
    .insert(controllerState)
    .values({ controllerId, clientId, siteId, linkCut })
    .onConflictDoUpdate({
      target: [controllerState.controllerId, controllerState.clientId],
      set: { linkCut },
    })
  const action = linkCut ? 'cut-link' : 'restore-link'
  work.audit({ entity: 'controller', action, recordId: controllerId, label: name, siteId })
  work.signal(deviceChanged, controllerId)
  announceControllers(work, [{ controllerId, siteId }])
}
