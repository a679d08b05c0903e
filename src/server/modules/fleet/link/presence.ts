import { and, eq, type SQL, sql } from 'drizzle-orm'
import type { Assignment } from '#contracts/agent.ts'
import { recordEvents } from '#modules/events/index.ts'
import { presenceChanged } from '#modules/zones/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork, Db } from '#platform/database/work.ts'
import { agentLink, controllerState } from '#schema/fleet.ts'
import { controller } from '#schema/hardware.ts'
import { ARE_LISTS_HELD, IS_HELD } from '#schema/recovery.ts'
import { announceHealth } from '../health/save-health.ts'
import { announceControllers, connectionChanged } from '../signals.ts'
import type { Connection, Device } from './connection.ts'

// Rows are locked in one order: controllers, then links, then controllers' states, and each of those by id.

const NEXT_GENERATION = sql`${agentLink.generation} + 1`
export const AGENT_OF_CONTROLLER: SQL<string> = sql`coalesce(controller.comm_device_id, controller.controller_id)`

/** How the tables see a connection. */
type Standing = {
  isCurrent: boolean
  /** Its site has been transferred, so that the device is now another client's. */
  hasChangedHands: boolean
  /** After a restore: one of its lists is held, or it has no controller and may have lost some. */
  isHeld: boolean
  assignments: (Assignment & { online: boolean | null })[]
}

/** Begins new generations, which fence out any earlier connections, wherever they are held. No device may come twice. */
export async function openConnections(
  work: ClientWork,
  devices: readonly (Device & { instanceId: string })[],
): Promise<Connection[]> {
  if (devices.length === 0) return []
  const rows = await work.db
    .insert(agentLink)
    .values(
      devices.map((it) => ({ ...it, generation: 1 })).toSorted((a, b) => (a.deviceId < b.deviceId ? -1 : 1)),
    )
    .onConflictDoUpdate({
      target: agentLink.deviceId,
      set: { generation: NEXT_GENERATION, instanceId: sql`excluded.instance_id` },
    })
    .returning({ deviceId: agentLink.deviceId, generation: agentLink.generation })
  const generations = new Map(rows.map((it) => [it.deviceId, it.generation]))
  const opened = devices.map(({ deviceId, clientId, siteId }) => ({
    deviceId,
    clientId,
    siteId,
    generation: generations.get(deviceId) ?? 0,
  }))
  announceConnections(work, opened)
  return opened
}

/** Ends each device's connection, unless a generation is given and it has a later one. */
export async function endConnections(
  work: ClientWork,
  links: readonly { deviceId: string; generation?: number }[],
): Promise<void> {
  const served = await lockControllers(work, links)
  const given = links.map(({ deviceId, generation }) => ({ deviceId, generation }))
  const { rows: ended } = await work.db.execute<Omit<Connection, 'clientId'>>(sql`
    update agent_link set generation = generation + 1, instance_id = null
    where device_id = any(array(
      select device_id from agent_link
      join json_to_recordset(${JSON.stringify(given)}) as given("deviceId" uuid, generation int)
        on device_id = "deviceId" and agent_link.generation = coalesce(given.generation, agent_link.generation)
      order by device_id for no key update of agent_link))
    returning device_id as "deviceId", site_id as "siteId", generation`)
  announceConnections(work, ended)
  const endedIds = new Set(ended.map((it) => it.deviceId))
  const controllerIds = [...served].flatMap(([id, deviceId]) => (endedIds.has(deviceId) ? id : []))
  await setOnline(work, controllerIds, false)
}

function announceConnections(work: ClientWork, links: readonly Omit<Connection, 'clientId'>[]): void {
  for (const { deviceId, siteId, generation } of links) {
    work.signal(connectionChanged, { deviceId, generation })
    announceHealth(work, { deviceId, siteId })
  }
}

/** Those that are still their devices' connections. They stay so until the commit. */
export async function keepCurrent(
  { db }: ClientWork,
  connections: readonly Connection[],
): Promise<Connection[]> {
  const ids = connections.map((it) => it.deviceId)
  const rows = await db
    .select({ deviceId: agentLink.deviceId, generation: agentLink.generation })
    .from(agentLink)
    .where(isAnyOf(agentLink.deviceId, ids))
    .orderBy(agentLink.deviceId)
    .for('share')
  const generations = new Map(rows.map((it) => [it.deviceId, it.generation]))
  return connections.filter((it) => generations.get(it.deviceId) === it.generation)
}

export async function isCurrent(work: ClientWork, connection: Connection): Promise<boolean> {
  return (await keepCurrent(work, [connection])).length > 0
}

/** One statement, so that a connection which is current is never paired with what a transfer has left of its controllers. */
export async function readStandings(db: Db, connections: readonly Connection[]): Promise<Standing[]> {
  const { rows } = await db.execute<Standing>(sql`
    select coalesce((link.client_id, link.generation) = ("clientId", given.generation), false) as "isCurrent",
      coalesce(link.client_id <> "clientId", false) as "hasChangedHands",
      (select coalesce(bool_or(${IS_HELD}), ${ARE_LISTS_HELD}) from controller
        where comm_device_id = "deviceId" or (controller_id = "deviceId" and comm_device_id is null)) as "isHeld",
      (select coalesce(json_agg(json_build_object('controllerId', controller_id, 'driver', driver, 'online', online)
          order by controller_id), '[]')
        from controller left join controller_state using (controller_id, client_id)
        where comm_device_id = "deviceId" or (controller_id = "deviceId" and comm_device_id is null)) as assignments
    from rows from (json_to_recordset(${JSON.stringify(connections)}) as ("deviceId" uuid, "clientId" uuid, generation int))
      with ordinality given
    left join agent_link link on link.device_id = "deviceId"
    order by ordinality`)
  return rows
}

/** By controller, which of these devices serves it. None can leave its device until the commit. */
export async function lockControllers(
  { db }: ClientWork,
  devices: readonly Pick<Device, 'deviceId'>[],
): Promise<Map<string, string>> {
  const ids = devices.map((it) => it.deviceId)
  const { controllerId, commDeviceId } = controller
  const rows = await db
    .select({ controllerId, deviceId: AGENT_OF_CONTROLLER })
    .from(controller)
    .where(sql`${isAnyOf(commDeviceId, ids)} or (${isAnyOf(controllerId, ids)} and ${commDeviceId} is null)`)
    .orderBy(controllerId)
    .for('share')
  return new Map(rows.map((it) => [it.controllerId, it.deviceId]))
}

/** Those for which it is news get an event. */
export async function setOnline(work: ClientWork, controllerIds: string[], online: boolean): Promise<void> {
  if (controllerIds.length === 0) return
  const { controllerId, siteId } = controllerState
  const due = work.db
    .select({ controllerId })
    .from(controllerState)
    .where(and(isAnyOf(controllerId, controllerIds), eq(controllerState.online, !online)))
    .orderBy(controllerId)
    .for('no key update')
  const changed = await work.db
    .update(controllerState)
    .set({ online, onlineChangedAt: work.now })
    .where(sql`${controllerId} = any(array(${due}))`)
    .returning({ controllerId, siteId })
  const type = online ? 'controller-online' : 'controller-offline'
  await recordEvents(
    work,
    changed.map((it) => ({ type, controllerId: it.controllerId, at: work.now })),
  )
  announceControllers(work, changed)
  for (const id of new Set(changed.map((it) => it.siteId))) work.signal(presenceChanged, id)
}
