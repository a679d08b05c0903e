import { lockdownApi as api, lockdownChanged } from '#contracts/lockdowns.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { countImpact } from './impact.ts'
import { personalData } from './personal-data.ts'
import { listSites } from './places.ts'
import { listInForce, listLockdowns, readLockdown } from './read-lockdowns.ts'
import { transfer } from './transfer.ts'
import { beginLockdown, endLockdown } from './write-lockdowns.ts'

export const lockdownManifest: Manifest = {
  name: 'lockdown',
  personalData,
  transfer,
  handlers: [
    handle(api.list, listLockdowns),
    handle(api.inForce, listInForce),
    handle(api.sites, listSites),
    handle(api.impact, countImpact),
    handle(api.begin, async (context, input) =>
      readLockdown(context, await beginLockdown(context, input, context.actor.displayName)),
    ),
    handle(api.end, async (context, input) => {
      await endLockdown(context, input.lockdownId, context.actor.displayName)
      return readLockdown(context, input)
    }),
    handleExport(api.sites, listSites, {
      title: 'Sites to lock down',
      entity: 'lockdown',
      columns: { Site: (it) => it.name, Doors: (it) => it.doorCount },
    }),
    handleExport(api.list, listLockdowns, {
      title: 'Lockdowns',
      entity: 'lockdown',
      columns: {
        Place: (it) => it.placeName,
        'Residents could go home': (it) => it.residentsMayGoHome,
        Reason: (it) => it.reason,
        Began: (it) => formatInstant(it.beganAt, it.timeZone),
        'Begun by': (it) => it.beganBy,
        Ended: (it) => it.endedAt && formatInstant(it.endedAt, it.timeZone),
        'Ended by': (it) => it.endedBy,
      },
    }),
  ],
  feeds: [lockdownChanged],
}
