import { areaApi } from '#contracts/areas.ts'
import { customColumns } from '#modules/custom-fields/index.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listAreas } from './read-areas.ts'

export const exportAreas = handleExport(areaApi.list, listAreas, {
  title: 'Areas',
  entity: 'area',
  moreColumns: (work) => customColumns(work, 'area'),
  columns: {
    Area: (it) => it.fullName,
    Type: (it) => it.areaTypeName,
    Address: (it) => it.address,
    'Time zone': (it) => it.timeZone,
    Latitude: (it) => it.latitude,
    Longitude: (it) => it.longitude,
    'Roll call': (it) => it.rollCall,
    Doors: (it) => it.doorCount,
    Activations: (it) => it.activationCount,
    'External ID': (it) => it.externalId,
  },
})
