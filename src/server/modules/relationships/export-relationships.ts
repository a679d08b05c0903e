import { type Customer, customerApi } from '#contracts/customers.ts'
import { RELATIONSHIP_KIND_LABELS } from '#contracts/reach.ts'
import { type Appointment, installerApi, relationshipApi } from '#contracts/relationships.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import type { Columns } from '#platform/records/export-list.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listCustomers, listEveryEngineer } from './customers.ts'
import { listInstallers } from './directory.ts'
import { listRelationships } from './read-relationships.ts'

const describeAppointments = ({ appointments }: { appointments: Appointment[] }): string =>
  appointments
    .map(({ siteName, endDate }) => (endDate ? `${siteName} (until ${formatLocalDate(endDate)})` : siteName))
    .join('; ')

const CUSTOMER_COLUMNS: Columns<Customer> = {
  'Site owner': (it) => it.clientName,
  'Let in': (it) => it.otherClientName,
  As: (it) => RELATIONSHIP_KIND_LABELS[it.kind],
  Sites: describeAppointments,
  Controllers: (it) => it.health.reduce((sum, site) => sum + site.controllers, 0),
  Offline: (it) => it.health.reduce((sum, site) => sum + site.offline, 0),
}

export const relationshipExports = [
  handleWaitingExport(relationshipApi.list, listRelationships, {
    title: 'Relationships',
    entity: 'relationship',
    columns: {
      Name: (it) => it.otherClientName,
      Kind: (it) => RELATIONSHIP_KIND_LABELS[it.kind],
      'E-mail': (it) => it.otherClientEmail,
      Phone: (it) => it.otherClientPhone && formatPhoneNumber(it.otherClientPhone),
      Sites: (it) => describeAppointments(it),
      Groups: (it) => it.groups.map(({ name }) => name).join('; '),
      'Own fobs': (it) => it.fobCount,
      Began: (it) => formatInstant(it.createdAt),
      Ended: (it) => it.endedAt && formatInstant(it.endedAt),
    },
  }),
  handleWaitingExport(installerApi.list, listInstallers, {
    title: 'Installers',
    entity: 'relationship',
    columns: {
      Name: (it) => it.name,
      'E-mail': (it) => it.email,
      Phone: (it) => it.phone && formatPhoneNumber(it.phone),
    },
  }),
  handleWaitingExport(customerApi.list, listCustomers, {
    title: 'Site owners',
    entity: 'relationship',
    columns: CUSTOMER_COLUMNS,
  }),
  handleWaitingExport(customerApi.listForStaff, listEveryEngineer, {
    title: 'Engineer relations',
    entity: 'relationship',
    columns: CUSTOMER_COLUMNS,
  }),
]
