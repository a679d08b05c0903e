import { activationApi as api } from '#contracts/activations.ts'
import { handlePreview } from '#modules/access/index.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { activate } from './activate.ts'
import { editActivation } from './edit-activation.ts'
import { endAllActivations, endOneActivation } from './end-activations.ts'
import { activationExports } from './export-activations.ts'
import { personalData } from './personal-data.ts'
import { listForFob, listForGroup, listForPerson, listRecent, readActivation } from './read-activations.ts'
import { transfer } from './transfer.ts'

export const activationsManifest: Manifest = {
  name: 'activations',
  personalData,
  transfer,
  handlers: [
    handle(api.listForFob, listForFob),
    handle(api.listForPerson, listForPerson),
    handle(api.listForGroup, listForGroup),
    handle(api.recentlyActivated, listRecent('dateAdded')),
    handle(api.recentlyDeactivated, listRecent('dateRemoved')),
    ...activationExports,
    handle(api.getForFob, readActivation),
    handle(api.getForPerson, readActivation),
    handle(api.editForFob, async (context, input) =>
      readActivation(context, await editActivation(context, input)),
    ),
    handle(api.editForPerson, async (context, input) =>
      readActivation(context, await editActivation(context, input)),
    ),
    handle(api.activateFob, async (context, input) =>
      readActivation(context, await activate(context, input)),
    ),
    handle(api.activatePerson, async (context, input) =>
      readActivation(context, await activate(context, input)),
    ),
    handle(api.endForFob, endOneActivation),
    handle(api.endForPerson, endOneActivation),
    handle(api.deactivateFob, async (context, key) => ({ ended: await endAllActivations(context, key) })),
    handlePreview(api.activateFob, activate),
    handlePreview(api.activatePerson, activate),
    handlePreview(api.endForFob, endOneActivation),
    handlePreview(api.endForPerson, endOneActivation),
    handlePreview(api.deactivateFob, endAllActivations),
  ],
}
