import { areaTypeApi } from '#contracts/areas.ts'
import { holidayCalendarApi } from '#contracts/holidays.ts'
import { addArea, addFob, addSite, newKeycode } from '../records.ts'
import type { SweepPart } from './part.ts'

export const areasPart: SweepPart = {
  async build({ api }, name) {
    const { holidayCalendarId } = await api.call(holidayCalendarApi.create, { name: newKeycode() })
    const spareType = await api.call(areaTypeApi.create, { name: newKeycode() })
    const site = await addSite(api, name('site'))
    const block = await addArea(api, site, 'Block', name('block'))
    const flats = [
      await addArea(api, block, 'Flat', name('flat')),
      await addArea(api, block, 'Flat', name('flat')),
    ]
    for (const { areaId } of flats) await addFob(api, { areaId })
    return {
      ids: { toAreaId: block.areaId },
      sharedIds: { holidayCalendarId },
      values: {
        spareAreaTypeId: spareType.areaTypeId,
        blockSiteId: site.areaId,
        blockId: block.areaId,
        flatTypeId: flats[0]?.areaTypeId ?? null,
        leavingFlatId: flats[0]?.areaId ?? null,
        movingFlatId: flats[1]?.areaId ?? null,
      },
    }
  },
  samples: { first: () => 'Flat 1', last: () => 'Flat 2', perArea: () => 1 },
  extras: {
    'PUT /area/{areaId}/holiday-calendar': ({ ids }) => ({ areaId: ids.siteId }),
    'DELETE /areatype/{areaTypeId}': ({ values }) => ({ areaTypeId: values.spareAreaTypeId }),
    'POST /area/{areaId}/bulk-create': ({ values }) => ({
      areaId: values.blockId,
      areaTypeId: values.flatTypeId,
    }),
    'POST /area/{areaId}/create-tokens/plan': () => ({ source: 'stock' }),
    'POST /area/{areaId}/create-tokens': ({ values }) => ({
      areaId: values.blockId,
      source: 'range',
      firstKeycode: newKeycode(),
    }),
    'POST /area/{areaId}/move': ({ values }) => ({
      areaId: values.movingFlatId,
      parentAreaId: values.blockSiteId,
    }),
    'POST /area/{areaId}/household/move-out': ({ values }) => ({ areaId: values.leavingFlatId }),
    'POST /area/{areaId}/household/move': ({ values }) => ({ areaId: values.movingFlatId }),
  },
}
