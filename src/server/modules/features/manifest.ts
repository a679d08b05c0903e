import { featureApi as api } from '#contracts/features.ts'
import { asStaff } from '#modules/identity/index.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import {
  listAvailableFeatures,
  listClientsOfFeature,
  listFeatures,
  readFeature,
  usageOfFeature,
} from './read-features.ts'
import { createFeature, deleteFeature, updateFeature, validateFeatureName } from './write-features.ts'

export const featuresManifest: Manifest = {
  name: 'features',
  personalData: impersonal(null, 'feature'),
  handlers: [
    handleWaiting(api.list, asStaff(listFeatures)),
    handleWaitingExport(api.list, asStaff(listFeatures), {
      title: 'Features',
      entity: 'feature',
      columns: {
        Name: (it) => it.name,
        Description: (it) => it.description,
        'Built in': (it) => it.isBuiltIn,
        Clients: (it) => it.clientCount,
        'User groups': (it) => it.groupCount,
        Permissions: (it) => it.permissions.join('; '),
      },
    }),
    handleWaiting(api.get, asStaff(readFeature)),
    handleWaiting(
      api.create,
      asStaff(async (work, input) => readFeature(work, await createFeature(work, input))),
    ),
    handleWaiting(
      api.update,
      asStaff(async (work, input) => readFeature(work, await updateFeature(work, input))),
    ),
    handleWaiting(api.usage, asStaff(usageOfFeature)),
    handleWaiting(api.remove, asStaff(deleteFeature)),
    handleWaiting(api.validateName, asStaff(validateFeatureName)),
    handleWaiting(api.listClients, asStaff(listClientsOfFeature)),
    handleWaitingExport(api.listClients, asStaff(listClientsOfFeature), {
      title: 'Clients of a feature',
      entity: 'feature',
      columns: {
        Client: (it) => it.name,
        'Has the feature': (it) => it.hasFeature,
        'User groups': (it) => it.groupCount,
      },
    }),
    handle(api.listAvailable, listAvailableFeatures),
  ],
}
