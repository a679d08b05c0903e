import { areaApi as api } from '#contracts/areas.ts'
import { blockApi } from '#contracts/blocks.ts'
import { handlePreview } from '#modules/access/index.ts'
import { discardFile } from '#platform/files/files.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { readAreaPicture, replaceAreaPicture, uploadAreaPicture } from './area-picture.ts'
import { areas } from './area-store.ts'
import { areaTypeHandlers } from './area-type-handlers.ts'
import { createArea } from './create-area.ts'
import { createAreas, planAreas } from './create-from-pattern.ts'
import { createDefaultAreaTypes } from './default-area-types.ts'
import { exportAreas } from './export-areas.ts'
import { listAreas, readArea, validateAreaName } from './read-areas.ts'
import { areaSource } from './search-source.ts'
import { setHolidayCalendar } from './site-calendar.ts'
import { transfer } from './transfer.ts'
import { updateArea } from './update-area.ts'

export const sitesManifest: Manifest = {
  name: 'sites',
  personalData: { ...impersonal('AREA_READ', 'area'), ...impersonal('AREATYPE_READ', 'area_type') },
  transfer,
  handlers: [
    ...areaTypeHandlers,
    handle(api.list, listAreas),
    exportAreas,
    handle(api.get, readArea),
    handle(api.validateName, validateAreaName),
    handle(api.create, async (context, input) =>
      readArea(context, await createArea(context, { customValues: {}, ...input })),
    ),
    handle(api.update, async (context, input) => readArea(context, await updateArea(context, input))),
    handlePreview(api.update, updateArea),
    handle(api.setHolidayCalendar, async (context, input) =>
      readArea(context, await setHolidayCalendar(context, input)),
    ),
    handlePreview(api.setHolidayCalendar, setHolidayCalendar),
    handle(blockApi.planAreas, planAreas),
    handle(blockApi.createAreas, createAreas),
    handle(api.usage, (context, { areaId }) => areas.usage(context, areaId)),
    handle(api.remove, async (context, { areaId }) => {
      const row = await areas.lock(context, areaId)
      await areas.remove(context, row)
      if (row.pictureId) await discardFile(context, row.pictureId)
    }),
    handleWaiting(api.picture, readAreaPicture),
    handleWaiting(api.setPicture, uploadAreaPicture),
    handle(api.removePicture, (context, { areaId }) => replaceAreaPicture(context, areaId, null)),
  ],
  defaults: createDefaultAreaTypes,
  searchSources: [areaSource],
}
