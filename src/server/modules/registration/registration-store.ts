import {
  canTake,
  REGISTRATION_STATUS_LABELS,
  type RegistrationStep,
  statusOf,
  TRANSITIONS,
  timesAfter,
} from '#domain/accounts/registration.ts'
import { clients } from '#modules/clients/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { publicRegistration } from '#schema/registrations.ts'

export type RegistrationRow = typeof publicRegistration.$inferSelect

/** The entries are in the registrant's own audit log, and the notes are for staff alone. */
export const registrations = new RecordStore(publicRegistration, {
  label: (row) => row.email,
  secret: ['notes'],
})

export function takeStep(
  work: ClientWork,
  row: RegistrationRow,
  step: RegistrationStep,
  changes: { isEngineer?: boolean } = {},
): Promise<RegistrationRow> {
  const status = statusOf(row)
  if (!canTake(step, status)) {
    const label = REGISTRATION_STATUS_LABELS[status].toLowerCase()
    throw conflict(`This registration cannot be ${TRANSITIONS[step].done}, as its status is ${label}`)
  }
  return registrations.update(work, row, { ...changes, ...timesAfter(step, work.now) })
}

export async function setStanding(
  work: ClientWork,
  standing: { trialEndsAt: string | null; isEngineer?: boolean },
): Promise<void> {
  await clients.update(work, await clients.lock(work, work.clientId), standing)
}
