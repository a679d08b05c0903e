import { controllerApi, doorApi } from '#contracts/hardware.ts'
import { handlePreview } from '#modules/access/index.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { exportControllers, exportDoors } from './export-hardware.ts'
import { listControllerIds, listControllers, readController } from './read-controllers.ts'
import { listDoors, readDoor } from './read-doors.ts'
import { replaceController } from './replace-controller.ts'
import { hardwareSources } from './search-sources.ts'
import { controllers, doors } from './stores.ts'
import { transfer } from './transfer.ts'
import {
  createController,
  deleteController,
  updateController,
  updateControllerSettings,
} from './write-controllers.ts'
import { createDoor } from './write-doors.ts'

export const hardwareManifest: Manifest = {
  name: 'hardware',
  personalData: { ...impersonal('CONTROLLER_READ', 'controller'), ...impersonal('DOOR_READ', 'door') },
  transfer,
  handlers: [
    handle(controllerApi.list, listControllers),
    handle(controllerApi.ids, listControllerIds),
    exportControllers,
    exportDoors,
    handle(controllerApi.get, readController),
    handle(controllerApi.create, async (context, input) =>
      readController(context, await createController(context, input)),
    ),
    handle(controllerApi.update, async (context, input) =>
      readController(context, await updateController(context, input)),
    ),
    handle(controllerApi.usage, (context, { controllerId }) => controllers.usage(context, controllerId)),
    handle(controllerApi.remove, deleteController),
    handle(controllerApi.updateSettings, async (context, input) =>
      readController(context, await updateControllerSettings(context, input)),
    ),
    handle(controllerApi.replace, async (context, input) =>
      readController(context, await replaceController(context, input)),
    ),

    handle(doorApi.list, listDoors),
    handle(doorApi.get, readDoor),
    handle(doorApi.create, async (context, input) =>
      readDoor(context, await createDoor(context, { customValues: {}, ...input })),
    ),
    handle(doorApi.usage, (context, { doorId }) => doors.usage(context, doorId)),
    handlePreview(doorApi.create, createDoor),
    // A door is changed and deleted by the wiring module, as what is wired to it must follow.
  ],
  searchSources: hardwareSources,
}
