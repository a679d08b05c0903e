import { and, eq, isNull, sql } from 'drizzle-orm'
import { areaScanApi, controllerScanApi, type JudgedScan, type Scan } from '#contracts/udn-scans.ts'
import { modelOf } from '#domain/hardware/capacities.ts'
import {
  CONTROLLER_TYPES,
  DEVICE_TYPES,
  type DeviceType,
  deviceTypeOf,
  NODE_TYPES,
} from '#domain/hardware/device-types.ts'
import { isEightHexDigits } from '#domain/identifiers/keycode.ts'
import { WRONG_NODE_TYPE } from '#domain/identifiers/udn.ts'
import { createController, replaceController, takeWiringTurn } from '#modules/hardware/index.ts'
import { isWithinArea } from '#modules/sites/index.ts'
import { checkHardware } from '#modules/stockroom/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { Invalid, invalid } from '#platform/errors.ts'
import { handle } from '#platform/http/handler.ts'
import { findRow, referencedRow } from '#platform/records/references.ts'
import { controller, door, node } from '#schema/hardware.ts'
import { area } from '#schema/sites.ts'
import { reader } from '#schema/wiring.ts'
import { createNode, updateNode } from './write-nodes.ts'
import { createReader, updateReader } from './write-readers.ts'

/** What is being scanned for: one controller's bus, or else an area with those under it. */
interface Target {
  siteId: string
  areaId: string
  controllerId?: string
}

const SCANNED_TYPES = [...CONTROLLER_TYPES, ...NODE_TYPES, 'reader'] as const

async function judge(work: ClientWork, target: Target, udn: string): Promise<JudgedScan> {
  const type = deviceTypeOf(udn)
  if (!type) throw invalid('udn', WRONG_NODE_TYPE)
  const vacancies = await vacanciesFor(work, target, udn, type)
  // A controller's own label is only of use while it has no UDN.
  if (target.controllerId && modelOf(udn) && vacancies.length === 0) throw invalid('udn', WRONG_NODE_TYPE)
  const { message } = await checkHardware(work, { udn, types: SCANNED_TYPES })
  if (message) throw invalid('udn', message)
  return { udn, type, vacancies }
}

function vacanciesFor(
  { db }: ClientWork,
  { areaId, controllerId }: Target,
  udn: string,
  type: DeviceType,
): Promise<JudgedScan['vacancies']> {
  const isHere = (table: typeof controller | typeof node | typeof door) =>
    controllerId ? eq(table.controllerId, controllerId) : isWithinArea(table.areaId, areaId)

  if (type === 'reader') {
    return db
      .select({ recordId: reader.readerId, name: reader.name, place: door.name })
      .from(reader)
      .innerJoin(door, eq(door.doorId, reader.doorId))
      .where(and(isNull(reader.udn), isHere(door)))
      .orderBy(naturalOrder(door.name), reader.instance)
  }
  if (modelOf(udn)) {
    return db
      .select({ recordId: controller.controllerId, name: controller.name, place: area.fullName })
      .from(controller)
      .innerJoin(area, eq(area.areaId, controller.areaId))
      .where(and(isNull(controller.udn), isHere(controller)))
      .orderBy(naturalOrder(controller.name))
  }
  return db
    .select({ recordId: node.nodeId, name: node.name, place: controller.name })
    .from(node)
    .innerJoin(controller, eq(controller.controllerId, node.controllerId))
    .where(and(isNull(node.udn), isNull(node.osdpAddress), sql`${node.type} = ${type}`, isHere(node)))
    .orderBy(naturalOrder(node.name))
}

/** Fits every device or none. A refusal names the device by its place in the list. */
async function fitAll(work: ClientWork, target: Target, devices: Scan[]): Promise<{ fitted: number }> {
  await takeWiringTurn(work)
  for (const [index, scan] of devices.entries()) {
    try {
      if (devices.findIndex(({ udn }) => udn === scan.udn) < index) throw invalid('udn', 'UDN is a duplicate')
      const judged = await judge(work, target, scan.udn)
      await (scan.recordId ? assign(work, judged, scan.recordId) : add(work, target, judged.type, scan))
    } catch (error) {
      if (!(error instanceof Invalid)) throw error
      throw new Invalid(error.problems.map((it) => ({ ...it, property: `devices.${index}.${it.property}` })))
    }
  }
  return { fitted: devices.length }
}

async function assign(
  work: ClientWork,
  { udn, type, vacancies }: JudgedScan,
  recordId: string,
): Promise<void> {
  if (!vacancies.some((it) => it.recordId === recordId))
    throw invalid('recordId', `That is not a ${DEVICE_TYPES[type].label} here that still needs a UDN`)
  if (type === 'reader') await updateReader(work, { readerId: recordId, udn })
  else if (modelOf(udn)) await replaceController(work, { controllerId: recordId, udn, faulty: false })
  else await updateNode(work, { nodeId: recordId, udn })
}

async function add(work: ClientWork, target: Target, type: DeviceType, scan: Scan): Promise<void> {
  const { udn, direction } = scan
  const { areaId } = target
  const name = scan.name ?? `${DEVICE_TYPES[type].label} ${udn}`
  const nodeType = NODE_TYPES.find((it) => it === type)
  if (nodeType) {
    const controllerId = target.controllerId ?? (await controllerFor(work, target, scan))
    await createNode(work, { name, udn, areaId, controllerId, type: nodeType })
  } else if (type === 'reader') {
    await createReader(work, { name, udn, direction, doorId: await doorFor(work, target, scan) })
  } else if (target.controllerId) {
    throw invalid('udn', WRONG_NODE_TYPE)
  } else {
    await createController(work, { name, udn, areaId, driver: 'virtual' })
  }
}

async function controllerFor({ db }: ClientWork, { siteId }: Target, scan: Scan): Promise<string> {
  if (!scan.controller) throw invalid('controller', 'Controller is required')
  const key = isEightHexDigits(scan.controller) ? controller.udn : controller.controllerId
  const [found] = await db
    .select({ controllerId: controller.controllerId })
    .from(controller)
    .where(and(eq(controller.siteId, siteId), eq(key, scan.controller)))
  if (!found) throw invalid('controller', 'Controller not found at this site')
  return found.controllerId
}

async function doorFor(
  work: ClientWork,
  { siteId, controllerId }: Target,
  { doorId }: Scan,
): Promise<string> {
  if (!doorId) throw invalid('doorId', 'Door is required')
  const row = await referencedRow(work, door, doorId, 'doorId')
  if (row.siteId !== siteId) throw invalid('doorId', `${row.name} is at another site`)
  if (controllerId && row.controllerId !== controllerId)
    throw invalid('doorId', `${row.name} is a door of another controller`)
  return doorId
}

export const scanHandlers = [
  handle(controllerScanApi.judge, async (work, { controllerId, udn }) =>
    judge(work, await findRow(work, controller, controllerId), udn),
  ),
  handle(controllerScanApi.fit, async (work, { controllerId, devices }) =>
    fitAll(work, await findRow(work, controller, controllerId), devices),
  ),
  handle(areaScanApi.judge, async (work, { areaId, udn }) =>
    judge(work, await findRow(work, area, areaId), udn),
  ),
  handle(areaScanApi.fit, async (work, { areaId, devices }) =>
    fitAll(work, await findRow(work, area, areaId), devices),
  ),
]
