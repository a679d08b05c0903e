import { sitePlanApi as api, sitePlanChanged } from '#contracts/site-plans.ts'
import { areaNameOf } from '#modules/hardware/index.ts'
import { file } from '#platform/database/tables.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { findRow } from '#platform/records/references.ts'
import { pathTo } from '#platform/records/search-source.ts'
import { sitePlan } from '#schema/site-plans.ts'
import { arrangeMarkers, readMarkers } from './markers.ts'
import { listSitePlans, readSitePlan } from './read-site-plans.ts'
import { transfer } from './transfer.ts'
import {
  createSitePlan,
  deleteSitePlan,
  replacePicture,
  sitePlans,
  stagePlan,
  updateSitePlan,
} from './write-site-plans.ts'

export const sitePlansManifest: Manifest = {
  name: 'site-plans',
  personalData: {
    ...impersonal('SITEPLAN_READ', 'site_plan'),
    ...impersonal(['SITEPLAN_READ', 'DOOR_READ', 'CAMERA_READ'], 'site_plan_marker'),
  },
  transfer,
  handlers: [
    handle(api.list, listSitePlans),
    handle(api.get, readSitePlan),
    handleWaiting(api.create, async (context, input) => {
      const picture = await stagePlan(context.platform.files, (await context.readUpload()).bytes)
      return context.transaction(async (work) =>
        readSitePlan(work, await createSitePlan(work, input, picture)),
      )
    }),
    handle(api.update, async (context, input) => readSitePlan(context, await updateSitePlan(context, input))),
    handle(api.usage, (context, { sitePlanId }) => sitePlans.usage(context, sitePlanId)),
    handle(api.remove, deleteSitePlan),
    handleWaiting(api.picture, async (context, { sitePlanId }) => {
      const { fileId, contentType } = await context.transaction(async (work) =>
        findRow(work, file, (await findRow(work, sitePlan, sitePlanId)).pictureId),
      )
      return { contentType, body: await context.platform.files.get(fileId) }
    }),
    handleWaiting(api.replacePicture, async (context, input) => {
      await context.transaction((work) => sitePlans.lock(work, input.sitePlanId, input.version))
      const picture = await stagePlan(context.platform.files, (await context.readUpload()).bytes)
      return context.transaction(async (work) =>
        readSitePlan(work, await replacePicture(work, input, picture)),
      )
    }),
    handle(api.live, readMarkers),
    handle(api.arrange, async (context, input) =>
      readSitePlan(context, await arrangeMarkers(context, input)),
    ),
    handleExport(api.list, listSitePlans, {
      title: 'Site plans',
      entity: 'site_plan',
      columns: {
        Name: (it) => it.name,
        Area: (it) => it.areaName,
        Doors: (it) => it.doorCount,
        Cameras: (it) => it.cameraCount,
      },
    }),
  ],
  searchSources: [
    {
      type: 'Site Plan',
      table: sitePlan,
      name: sitePlan.name,
      show: () => ({
        url: pathTo('/administration/site-plan', sitePlan.sitePlanId),
        description: areaNameOf(sitePlan.areaId),
      }),
    },
  ],
  feeds: [sitePlanChanged],
}
