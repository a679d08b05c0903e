import { sql } from 'drizzle-orm'
import { describedBy, pathTo, type SearchSource } from '#platform/records/search-source.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import { isReachableBy } from './read-rights.ts'

export const userSource: SearchSource = {
  type: 'User',
  table: user,
  name: user.displayName,
  details: sql`concat_ws(' ', ${user.displayName}, ${user.firstName}, ${user.surname}, ${user.username}, ${user.email})`,
  show: () => ({
    url: pathTo('/settings/user', user.userId),
    description: describedBy(user.username, user.email),
  }),
}

export const clientSource: SearchSource = {
  type: 'Client',
  table: client,
  name: client.name,
  across: { reason: 'related-clients', visible: isReachableBy },
  show: () => ({
    url: pathTo('/configuration/client', client.clientId),
    description: sql`case when ${client.isProvider} then 'Provider' when ${client.isEngineer} then 'Installer' else 'Site owner' end`,
    client: client.name,
  }),
}
