import { sql } from 'drizzle-orm'
import { describedBy, pathTo, type SearchSource } from '#platform/records/search-source.ts'
import { group } from '#schema/groups.ts'

export const groupSource: SearchSource = {
  type: 'Group',
  table: group,
  name: group.name,
  indexed: [group.name],
  show: () => ({
    url: pathTo('/administration/group', group.groupId),
    description: describedBy(
      sql`(select name from area where area_id = ${group.siteId})`,
      sql`left(${group.description}, 200)`,
    ),
  }),
}
