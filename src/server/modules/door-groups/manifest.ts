import { doorGroupApi as api } from '#contracts/door-groups.ts'
import { handlePreview } from '#modules/access/index.ts'
import { sameText } from '#platform/database/columns.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { verdictOn } from '#platform/records/references.ts'
import { doorGroup } from '#schema/door-groups.ts'
import { listDoorGroups, readDoorGroup } from './read-door-groups.ts'
import { transfer } from './transfer.ts'
import { createDoorGroup, doorGroups, NAME_IN_USE, updateDoorGroup } from './write-door-groups.ts'

export const doorGroupsManifest: Manifest = {
  name: 'door-groups',
  personalData: impersonal('DOORGROUP_READ', 'door_group', 'door_group_member'),
  transfer,
  handlers: [
    handle(api.list, listDoorGroups),
    handle(api.get, readDoorGroup),
    handle(api.create, async (context, input) =>
      readDoorGroup(context, await createDoorGroup(context, input)),
    ),
    handle(api.update, async (context, input) =>
      readDoorGroup(context, await updateDoorGroup(context, input)),
    ),
    handlePreview(api.update, updateDoorGroup),
    handle(api.usage, (context, { doorGroupId }) => doorGroups.usage(context, doorGroupId)),
    handle(api.remove, async (context, { doorGroupId }) =>
      doorGroups.remove(context, await doorGroups.lock(context, doorGroupId)),
    ),
    handle(api.validateName, (context, { name, doorGroupId }) =>
      verdictOn(
        context,
        doorGroup,
        [sameText(doorGroup.name, name), doorGroups.otherThan(doorGroupId)],
        NAME_IN_USE,
      ),
    ),
    handleExport(api.list, listDoorGroups, {
      title: 'Door groups',
      entity: 'door_group',
      columns: {
        Name: (it) => it.name,
        Description: (it) => it.description,
        Site: (it) => it.siteName,
        Doors: (it) => it.doors.map(({ name, areaName }) => `${name} (${areaName})`).join('; '),
        'Granted by groups': (it) => it.groupCount,
      },
    }),
  ],
}
