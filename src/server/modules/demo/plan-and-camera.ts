import { eq } from 'drizzle-orm'
import type { Marker } from '#contracts/site-plans.ts'
import { createCamera } from '#modules/cameras/index.ts'
import { arrangeMarkers, createSitePlan, stagePlan } from '#modules/site-plans/index.ts'
import { only } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'
import { commDevice } from '#schema/comm-devices.ts'
import { door } from '#schema/hardware.ts'
import { GATEWAY_UDN } from './commissioned-block.ts'
import { drawGroundFloor, PLAN_SIZE } from './drawings.ts'

function markerAt(kind: Marker['kind'], id: string, x: number, y: number): Marker {
  return { kind, id, x: x / PLAN_SIZE.width, y: y / PLAN_SIZE.height }
}

/** For the commissioned block. Its agent draws the camera's pictures, and connects to nothing. */
export async function addPlanAndCamera({ transactions, files }: Platform): Promise<void> {
  const picture = await stagePlan(files, await drawGroundFloor())
  const { clientId, siteId, commDeviceId } = only(
    await transactions.readAcrossClients('demo', (db) =>
      db.select().from(commDevice).where(eq(commDevice.udn, GATEWAY_UDN)),
    ),
  )
  await transactions.asSystem(clientId, async (work) => {
    const doors = await work.db.select().from(door).where(eq(door.siteId, siteId))
    const idOf = (word: string): string => only(doors.filter((it) => it.name.includes(word))).doorId
    const { cameraId } = await createCamera(work, {
      name: 'Weavers Court porch camera',
      areaId: siteId,
      commDeviceId,
      host: 'porch-camera.invalid',
      highPath: '/Streaming/Channels/101',
      lowPath: '/Streaming/Channels/102',
      username: 'viewer',
      password: 'drawn-not-fetched',
      doorIds: [idOf('front')],
    })
    const { sitePlanId } = await createSitePlan(
      work,
      { name: 'Weavers Court ground floor', areaId: siteId },
      picture,
    )
    const markers = [
      markerAt('door', idOf('front'), 600, 650),
      markerAt('door', idOf('yard'), 600, 200),
      markerAt('camera', cameraId, 770, 692),
    ]
    await arrangeMarkers(work, { sitePlanId, markers })
  })
}
