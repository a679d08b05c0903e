import { groupApi } from '#contracts/groups.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listGroups } from './read-groups.ts'

export const exportGroups = handleExport(groupApi.list, listGroups, {
  title: 'Groups',
  entity: 'group',
  columns: {
    Name: (it) => it.name,
    Description: (it) => it.description,
    Under: (it) => it.parentGroupName,
    'Owning site': (it) => it.siteName,
    Grants: (it) => it.grantCount,
    Members: (it) => it.memberCount,
  },
})
