import { personApi } from '#contracts/people.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listPeople } from './read-people.ts'

export const exportPeople = handleExport(personApi.list, listPeople, {
  title: 'People',
  entity: 'person',
  columns: {
    Title: (it) => it.title,
    'First name': (it) => it.firstName,
    Surname: (it) => it.surname,
    Home: (it) => it.homeName,
    Company: (it) => it.company,
    Department: (it) => it.department,
    'E-mail': (it) => it.email,
    Mobile: (it) => it.mobile && formatPhoneNumber(it.mobile),
    Phone: (it) => it.phone && formatPhoneNumber(it.phone),
    'Valid from': (it) => it.validFrom && formatLocalDate(it.validFrom),
    'Valid to': (it) => it.validTo && formatLocalDate(it.validTo),
    Fobs: (it) => it.fobCount,
    'Owning site': (it) => it.siteName,
    'Belongs to': (it) => it.belongsTo,
  },
})
