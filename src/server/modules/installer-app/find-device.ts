import { and, eq, ne } from 'drizzle-orm'
import type { Whereabouts } from '#contracts/installer-app.ts'
import { areaScanApi } from '#contracts/udn-scans.ts'
import { type DeviceType, deviceTypeOf } from '#domain/hardware/device-types.ts'
import { actorIn } from '#modules/identity/index.ts'
import {
  idsOf,
  isDeviceWithin,
  type Patch,
  presentDevice,
  readPatches,
  selectDevices,
} from '#modules/maintenance/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import { isLimited } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { client } from '#schema/clients.ts'
import { deviceHealth as health } from '#schema/device-states.ts'
import { stockItem } from '#schema/stock.ts'
import { reader } from '#schema/wiring.ts'
import { admitInstaller } from './admit.ts'

/** A device that is somebody else's gets the same answer as one that nobody has. */
export async function findDevice(context: WaitingContext, { udn }: { udn: string }): Promise<Whereabouts> {
  const { home, homeName, patches } = await admitInstaller(context)
  const type = deviceTypeOf(udn)
  if (!type) throw invalid('udn', 'UDN is not that of a controller, a reader or any other device')

  const fitted = await findFitted(context, patches, udn)
  const inStock = fitted ? null : await findInStock(context, patches, udn, type)
  const mayReceive =
    !isLimited(home) && home.permissions.has('STOCKROOM_READ') && home.permissions.has('STOCKROOM_ADD')
  const receiver =
    mayReceive && !fitted && !inStock ? { clientId: home.clientId, clientName: homeName } : null
  return { udn, type, fitted, inStock, receiver }
}

function findFitted(
  context: WaitingContext,
  patches: readonly Patch[],
  udn: string,
): Promise<Whereabouts['fitted']> {
  return readPatches(context, patches, async (db) => {
    const [row] = await selectDevices(db).where(and(isDeviceWithin(patches), eq(health.udn, udn)))
    if (!row) return null
    const [served] = await db
      .select({ doorId: reader.doorId })
      .from(reader)
      .where(eq(reader.readerId, row.deviceId))
    return { ...presentDevice(row), doorId: served?.doorId ?? null }
  })
}

async function findInStock(
  context: WaitingContext,
  patches: readonly Patch[],
  udn: string,
  type: DeviceType,
): Promise<Whereabouts['inStock']> {
  const [item] = await readPatches(context, patches, (db) =>
    db
      .select({ clientId: client.clientId, clientName: client.name, state: stockItem.state })
      .from(stockItem)
      .innerJoin(client, eq(client.clientId, stockItem.clientId))
      .where(
        and(
          isAnyOf(stockItem.clientId, idsOf(patches)),
          eq(stockItem.udn, udn),
          ne(stockItem.state, 'fitted'),
        ),
      ),
  )
  if (!item) return null
  const { clientId, clientName, state } = item
  const { permissions } = await actorIn(context.platform, context.actor, clientId)
  if (!permissions.has('STOCKROOM_READ')) return null
  const toFit = type === 'communicator' ? (['COMMDEVICE_ADD'] as const) : areaScanApi.fit.access
  const isFaulty = state === 'faulty'
  return { clientId, clientName, isFaulty, mayFit: !isFaulty && toFit.every((it) => permissions.has(it)) }
}
