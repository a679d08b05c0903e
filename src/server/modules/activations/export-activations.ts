import { type Activation, activationApi as api } from '#contracts/activations.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listForFob, listForGroup, listForPerson, listRecent } from './read-activations.ts'

const columns = {
  'Person or fob': (it: Activation) => it.memberName,
  'Area or group': (it: Activation) => it.targetName,
  Primary: (it: Activation) => it.primary,
  Added: (it: Activation) => formatInstant(it.dateAdded),
  Removed: (it: Activation) => it.dateRemoved && formatInstant(it.dateRemoved),
  Notes: (it: Activation) => it.notes,
}

export const activationExports = [
  handleExport(api.listForFob, listForFob, { title: 'Activations', entity: 'fob', columns }),
  handleExport(api.listForPerson, listForPerson, { title: 'Activations', entity: 'person', columns }),
  handleExport(api.listForGroup, listForGroup, { title: 'Activations', entity: 'group', columns }),
  handleExport(api.recentlyActivated, listRecent('dateAdded'), {
    title: 'Recently activated',
    entity: 'fob',
    columns,
  }),
  handleExport(api.recentlyDeactivated, listRecent('dateRemoved'), {
    title: 'Recently deactivated',
    entity: 'fob',
    columns,
  }),
]
