import { cameraApi as api, stillApi, stillAttached } from '#contracts/cameras.ts'
import { CAMERA_FAULTS } from '#domain/cameras/faults.ts'
import { areaNameOf } from '#modules/hardware/index.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { pathTo } from '#platform/records/search-source.ts'
import { camera } from '#schema/cameras.ts'
import { deleteOldPictures, expiringStills } from './delete-old-pictures.ts'
import { fetchPicture, testCamera } from './live-pictures.ts'
import { personalData } from './personal-data.ts'
import { listCameras, readCamera } from './read-cameras.ts'
import { listStills, readStillPicture } from './stills.ts'
import { transfer } from './transfer.ts'
import { cameras, createCamera, deleteCamera, updateCamera } from './write-cameras.ts'

export const camerasManifest: Manifest = {
  name: 'cameras',
  personalData,
  expiring: [expiringStills],
  transfer,
  handlers: [
    handle(api.list, listCameras),
    handle(api.get, readCamera),
    handle(api.create, async (context, input) => readCamera(context, await createCamera(context, input))),
    handle(api.update, async (context, input) => readCamera(context, await updateCamera(context, input))),
    handle(api.usage, (context, { cameraId }) => cameras.usage(context, cameraId)),
    handle(api.remove, deleteCamera),
    handleWaiting(api.picture, (context, stream) => fetchPicture(context, stream)),
    handleWaiting(api.test, testCamera),
    handle(stillApi.list, listStills),
    handleWaiting(stillApi.picture, readStillPicture),
    handleExport(api.list, listCameras, {
      title: 'Cameras',
      entity: 'camera',
      columns: {
        Name: (it) => it.name,
        Area: (it) => it.areaName,
        'Comm device': (it) => it.commDeviceName,
        Protocol: (it) => it.protocol,
        Host: (it) => it.host,
        Port: (it) => it.port,
        'High path': (it) => it.highPath,
        'Mid path': (it) => it.midPath,
        'Low path': (it) => it.lowPath,
        Username: (it) => it.username,
        Doors: (it) => it.doors.map(({ name }) => name).join('; '),
        Fault: (it) => it.fault && CAMERA_FAULTS[it.fault].title,
      },
    }),
  ],
  searchSources: [
    {
      type: 'Camera',
      table: camera,
      name: camera.name,
      show: () => ({
        url: pathTo('/settings/camera', camera.cameraId),
        description: areaNameOf(camera.areaId),
      }),
    },
  ],
  feeds: [stillAttached],
  jobs: [deleteOldPictures],
}
