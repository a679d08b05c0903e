import { areaTypeApi as api } from '#contracts/areas.ts'
import { sameText } from '#platform/database/columns.ts'
import { type Handler, handle } from '#platform/http/handler.ts'
import { verdictOn } from '#platform/records/references.ts'
import { areaType } from '#schema/sites.ts'
import { exportAreaTypes, listAreaTypes, readAreaType } from './read-area-types.ts'
import {
  areaTypes,
  createAreaType,
  deleteAreaType,
  TYPE_NAME_IN_USE,
  updateAreaType,
} from './write-area-types.ts'

export const areaTypeHandlers: Handler[] = [
  handle(api.list, listAreaTypes),
  exportAreaTypes,
  handle(api.get, readAreaType),
  handle(api.create, async (context, input) => readAreaType(context, await createAreaType(context, input))),
  handle(api.update, async (context, input) => readAreaType(context, await updateAreaType(context, input))),
  handle(api.usage, (context, { areaTypeId }) => areaTypes.usage(context, areaTypeId)),
  handle(api.remove, deleteAreaType),
  handle(api.validateName, (context, { name, areaTypeId }) =>
    verdictOn(
      context,
      areaType,
      [sameText(areaType.name, name), areaTypes.otherThan(areaTypeId)],
      TYPE_NAME_IN_USE,
    ),
  ),
]
