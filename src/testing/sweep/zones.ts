import { lockdownApi } from '#contracts/lockdowns.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { zoneApi } from '#contracts/zones.ts'
import { addActiveFob, reasonAt } from '../doors.ts'
import { A_PERIOD } from '../estate.ts'
import { addController, addDoor, addSite, newKeycode } from '../records.ts'
import type { SweepPart } from './part.ts'

export const zonesPart: SweepPart = {
  async build({ api }, name) {
    const site = await addSite(api, name('site'))
    const { siteId } = site
    const controller = await addController(api, site, { name: name('controller') })
    const door = await addDoor(api, site, controller, { name: name('door'), readsOut: true })
    const { zoneId } = await api.call(zoneApi.create, { name: name('zone'), siteId, doorIds: [door.doorId] })
    const { keycode } = await addActiveFob(api, site, { reference: name('fob'), siteId })
    await reasonAt(api, door, { keycode })
    const [occupant] = (await api.call(zoneApi.occupants, { zoneId })).datums
    const { lockdownId } = await api.call(lockdownApi.begin, {
      scope: 'site',
      siteId,
      reason: name('reason'),
    })
    const hours = await api.call(timeProfileApi.create, { name: `Open ${newKeycode()}`, periods: [A_PERIOD] })
    return {
      ids: { zoneId, presenceId: occupant?.presenceId ?? null, lockdownId },
      sharedIds: { holdOpenProfileId: hours.timeProfileId },
    }
  },
  // Residents go home, so that the sweep's other reads are granted as before.
  extras: {
    'POST /lockdown': ({ ids }) => ({ scope: 'site', siteId: ids.siteId, residentsMayGoHome: true }),
    'GET /lockdown/impact': ({ ids }) => ({ scope: 'site', siteId: ids.siteId }),
  },
}
