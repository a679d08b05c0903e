import { registrationApi } from '#contracts/registrations.ts'
import { REGISTRATION_STATUS_LABELS } from '#domain/accounts/registration.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listRegistrations } from './read-registrations.ts'

export const exportRegistrations = handleWaitingExport(registrationApi.list, listRegistrations, {
  title: 'Registrations',
  entity: 'public_registration',
  columns: {
    Client: (it) => it.clientName,
    Registrant: (it) => it.registrantName,
    'E-mail': (it) => it.email,
    Installer: (it) => it.isEngineer,
    Status: (it) => REGISTRATION_STATUS_LABELS[it.status],
    Registered: (it) => formatInstant(it.createDatetime),
    Applied: (it) => it.applyDatetime && formatInstant(it.applyDatetime),
    'Trial ends': (it) => it.trialEndsAt && formatInstant(it.trialEndsAt),
    Notes: (it) => it.notes,
  },
})
