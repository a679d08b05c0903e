import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { personApi } from '#contracts/people.ts'
import { endAllActivations } from '#modules/activations/index.ts'
import { mergeCustomValues } from '#modules/custom-fields/index.ts'
import { checkOwningSite, markFor, owningSiteForNew } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { discardPictureOf } from './person-picture.ts'
import { type PersonRow, people } from './person-store.ts'
import { checkValidity } from './validity.ts'

/** Otherwise a contractor could wait under a resident's id, and be given their home by the next upsert. */
function checkExternalId(relationshipId: string | null, externalId: string | null | undefined): void {
  if (relationshipId && externalId)
    throw invalid('externalId', "Another firm's own people cannot have an external ID")
}

export async function createPerson(
  work: ClientWork,
  { own, ...input }: ParsedInputOf<typeof personApi.create>,
): Promise<PersonRow> {
  const relationshipId = markFor(work, own)
  checkValidity(input)
  checkExternalId(relationshipId, input.externalId)
  return people.insert(work, {
    ...input,
    customValues: await mergeCustomValues(work, 'person', input.customValues),
    relationshipId,
    siteId: await owningSiteForNew(work, input.siteId),
  })
}

export async function updatePerson(
  work: ClientWork,
  { personId, version, ...changes }: ParsedInputOf<typeof personApi.update>,
): Promise<PersonRow> {
  const before = await people.lock(work, personId, version)
  checkValidity({ ...before, ...changes })
  checkExternalId(before.relationshipId, changes.externalId)
  await checkOwningSite(work, changes.siteId)
  const customValues = await mergeCustomValues(work, 'person', changes.customValues, before)
  return people.update(work, before, { ...changes, customValues })
}

/** Their own activations end with them. Holding a fob keeps them from being deleted. */
export async function deletePerson(work: ClientWork, { personId }: { personId: string }): Promise<void> {
  const row = await people.lock(work, personId)
  await endAllActivations(work, { personId })
  await people.remove(work, row)
  await discardPictureOf(work, row)
}
