import { clientApi } from '#contracts/clients.ts'
import { CLIENT_TYPE_LABELS } from '#domain/accounts/client-settings.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listClients } from './read-clients.ts'

export const exportClients = handleWaitingExport(clientApi.list, listClients, {
  title: 'Clients',
  entity: 'client',
  columns: {
    Name: (it) => it.name,
    Installer: (it) => it.isEngineer,
    Type: (it) => it.type && CLIENT_TYPE_LABELS[it.type],
    'E-mail': (it) => it.email,
    Phone: (it) => it.phone && formatPhoneNumber(it.phone),
    Added: (it) => formatInstant(it.createdAt),
  },
})
