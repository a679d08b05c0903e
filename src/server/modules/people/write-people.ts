import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { personApi } from '#contracts/people.ts'
import { endAllActivations } from '#modules/activations/index.ts'
import { checkOwningSite, markFor, owningSiteForNew } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { type PersonRow, people } from './person-store.ts'
import { checkValidity } from './validity.ts'

export async function createPerson(
  work: ClientWork,
  { own, ...input }: ParsedInputOf<typeof personApi.create>,
): Promise<PersonRow> {
  checkValidity(input)
  return people.insert(work, {
    ...input,
    relationshipId: markFor(work, own),
    siteId: await owningSiteForNew(work, input.siteId),
  })
}

export async function updatePerson(
  work: ClientWork,
  { personId, version, ...changes }: ParsedInputOf<typeof personApi.update>,
): Promise<PersonRow> {
  const before = await people.lock(work, personId, version)
  checkValidity({ ...before, ...changes })
  await checkOwningSite(work, changes.siteId)
  return people.update(work, before, changes)
}

/** Their own activations end with them. Holding a fob keeps them from being deleted. */
export async function deletePerson(work: ClientWork, { personId }: { personId: string }): Promise<void> {
  const row = await people.lock(work, personId)
  await endAllActivations(work, { personId })
  await people.remove(work, row)
}
