import { apiKeyApi } from '#contracts/api-keys.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listKeys } from './read-keys.ts'

export const exportKeys = handleWaitingExport(apiKeyApi.list, listKeys, {
  title: 'API keys',
  entity: 'api_key',
  columns: {
    Name: (it) => it.name,
    Owner: (it) => it.ownerName,
    State: (it) => it.obstacle ?? 'Active',
    Permissions: (it) => it.permissions.join('; '),
    Sites: (it) => it.sites?.map(({ name }) => name).join('; ') ?? 'Every site',
    'Valid to': (it) => it.validTo && formatLocalDate(it.validTo),
    'Requests a minute': (it) => it.requestsPerMinute,
    'Last used': (it) => it.lastUsedAt && formatInstant(it.lastUsedAt),
    Created: (it) => formatInstant(it.createdAt),
  },
})
