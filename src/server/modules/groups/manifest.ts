import { groupApi as api } from '#contracts/groups.ts'
import { handlePreview } from '#modules/access/index.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { exportGroups } from './export-groups.ts'
import { groups } from './group-store.ts'
import { createWholeGroup } from './group-wizard.ts'
import { listAccessDoors } from './read-grants.ts'
import { listGroups, readGroup, validateGroupName } from './read-groups.ts'
import { groupSource } from './search-source.ts'
import { setAccessDoors } from './set-access-doors.ts'
import { transfer } from './transfer.ts'
import { createGroup, deleteGroup, updateGroup } from './write-groups.ts'

export const groupsManifest: Manifest = {
  name: 'groups',
  personalData: impersonal('GROUP_READ', 'group', 'group_grant'),
  transfer,
  handlers: [
    handle(api.list, listGroups),
    exportGroups,
    handle(api.get, readGroup),
    handle(api.validateName, validateGroupName),
    handle(api.create, async (context, input) => readGroup(context, await createGroup(context, input))),
    handle(api.update, async (context, input) => readGroup(context, await updateGroup(context, input))),
    handle(api.usage, (context, { groupId }) => groups.usage(context, groupId)),
    handle(api.remove, deleteGroup),
    handle(api.wizard, async (context, input) => readGroup(context, await createWholeGroup(context, input))),
    handlePreview(api.wizard, createWholeGroup),
    handlePreview(api.setAccessDoors, setAccessDoors),
    handle(api.accessDoors, listAccessDoors),
    handle(api.setAccessDoors, async (context, input) =>
      listAccessDoors(context, await setAccessDoors(context, input)),
    ),
  ],
  searchSources: [groupSource],
}
