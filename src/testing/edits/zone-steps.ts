import { doorApi } from '#contracts/hardware.ts'
import { lockdownApi } from '#contracts/lockdowns.ts'
import { zoneApi } from '#contracts/zones.ts'
import { ANTI_PASSBACK_MODES } from '#domain/access/rules.ts'
import { newKeycode } from '../records.ts'
import { editDoor, profileOf } from './basic-steps.ts'
import type { Edit, Pick, Steps, World } from './world.ts'

function beginLockdown(w: World, pick: Pick): Edit {
  const place = pick([
    { scope: 'client' },
    { scope: 'site', siteId: w.site.areaId },
    { scope: 'door', doorId: pick(w.doors).doorId },
  ])
  return [lockdownApi.begin, { ...place, residentsMayGoHome: pick([true, false]) }]
}

/** Doors that can bound a zone, unless they have been deleted. */
async function twoWayDoors(w: World, pick: Pick): Promise<string[]> {
  const doorIds = [pick(w.doors).doorId, pick(w.doors).doorId]
  for (const doorId of doorIds) await w.api.send(doorApi.update, { doorId, readsOut: true })
  return doorIds
}

async function addZone(w: World, pick: Pick): Promise<Edit> {
  return [zoneApi.create, { name: newKeycode(), siteId: w.site.areaId, doorIds: await twoWayDoors(w, pick) }]
}

/** With no zone to edit yet, it makes one. */
function onZone(edit: (zoneId: string, w: World, pick: Pick) => Edit | Promise<Edit>): Steps[string] {
  return async (w, pick) => {
    const { datums } = await w.api.call(zoneApi.list)
    return datums.length > 0 ? edit(pick(datums).zoneId, w, pick) : addZone(w, pick)
  }
}

export const ZONE_STEPS: Steps = {
  beginLockdown,
  async endLockdown(w, pick) {
    const { datums } = await w.api.call(lockdownApi.inForce)
    return datums.length > 0
      ? [lockdownApi.end, { lockdownId: pick(datums).lockdownId }]
      : beginLockdown(w, pick)
  },
  setHoldOpen: (w, pick) => editDoor(w, pick, { holdOpenProfileId: profileOf(w, pick) }),
  addZone,
  setZoneDoors: onZone(async (zoneId, w, pick) => [
    zoneApi.update,
    { zoneId, doorIds: await twoWayDoors(w, pick) },
  ]),
  setZoneRules: onZone((zoneId, _, pick) => [
    zoneApi.update,
    {
      zoneId,
      antiPassback: pick(ANTI_PASSBACK_MODES),
      maxOccupancy: pick([null, 5]),
      resetTime: pick([null, '03:00', '12:30']),
    },
  ]),
  forgiveEveryone: onZone((zoneId) => [zoneApi.forgive, { zoneId }]),
  deleteZone: onZone((zoneId) => [zoneApi.remove, { zoneId }]),
}
