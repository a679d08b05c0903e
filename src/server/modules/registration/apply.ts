import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { OwnRegistration, registrationApi } from '#contracts/registrations.ts'
import { statusOf } from '#domain/accounts/registration.ts'
import { requireEditing } from '#modules/clients/index.ts'
import { invalid, notFound } from '#platform/errors.ts'
import type { Context } from '#platform/http/handler.ts'
import { address } from '#schema/client-details.ts'
import { readOwnRegistration } from './read-registrations.ts'
import { registrations, takeStep } from './registration-store.ts'

export async function apply(
  work: Context,
  { publicRegistrationId, isEngineer }: ParsedInputOf<typeof registrationApi.apply>,
): Promise<OwnRegistration> {
  const row = await registrations.lock(work, publicRegistrationId)
  requireEditing(work.actor)
  const status = statusOf(row)
  if (status === 'created') throw invalid('email', 'Email address not verified')
  if (status === 'verified' && (await work.db.$count(address)) === 0)
    throw invalid('address', 'Address is required')

  await takeStep(work, row, 'apply', { isEngineer })
  const applied = await readOwnRegistration(work)
  if (!applied) throw notFound('public registration')
  return applied
}
