import { zoneApi as api, occupancyChanged } from '#contracts/zones.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { forgive } from './forgive.ts'
import { listOccupants } from './occupants.ts'
import { personalData } from './personal-data.ts'
import { listZones, readZone } from './read-zones.ts'
import { zoneSource } from './search-source.ts'
import { transfer } from './transfer.ts'
import { createZone, deleteZone, updateZone, zones } from './write-zones.ts'

export const zonesManifest: Manifest = {
  name: 'zones',
  personalData,
  transfer,
  handlers: [
    handle(api.list, listZones),
    handle(api.get, readZone),
    handle(api.create, async (context, input) => readZone(context, await createZone(context, input))),
    handle(api.update, async (context, input) => readZone(context, await updateZone(context, input))),
    handle(api.usage, (context, { zoneId }) => zones.usage(context, zoneId)),
    handle(api.remove, deleteZone),
    handle(api.occupants, listOccupants),
    handle(api.forgive, forgive),
    handleExport(api.list, listZones, {
      title: 'Zones',
      entity: 'zone',
      columns: {
        Name: (it) => it.name,
        Site: (it) => it.siteName,
        Occupancy: (it) => it.occupancy,
        'Maximum occupancy': (it) => it.maxOccupancy,
        'Anti-passback': (it) => it.antiPassback,
        'Reset time': (it) => it.resetTime,
        'Time and attendance': (it) => it.timeAndAttendance,
        Doors: (it) => it.doors.map(({ name, areaName }) => `${name} (${areaName})`).join('; '),
      },
    }),
    handleExport(api.occupants, listOccupants, {
      title: 'Zone occupants',
      entity: 'zone',
      columns: {
        Person: (it) => it.personName,
        Fob: (it) => it.fobName,
        Entered: (it) => formatInstant(it.enteredAt, it.timeZone),
        Door: (it) => it.doorName,
      },
    }),
  ],
  searchSources: [zoneSource],
  feeds: [occupancyChanged],
}
