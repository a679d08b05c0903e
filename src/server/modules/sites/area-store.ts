import { RecordStore } from '#platform/records/record-store.ts'
import { area } from '#schema/sites.ts'

export type AreaRow = typeof area.$inferSelect

export const NAME_IN_USE = 'Name is already used by another area in the same place'

export const areas = new RecordStore(area, {
  label: (row) => row.fullName,
  clashes: {
    area_name_unique: { property: 'name', message: NAME_IN_USE },
    area_external_id_unique: {
      property: 'externalId',
      message: 'External ID is already used by another area',
    },
  },
})
