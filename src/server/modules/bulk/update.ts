import type { bulkApi } from '#contracts/bulk.ts'
import type { BulkOutcome } from '#contracts/core/bulk.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { endsAfterItStarts, type Validity } from '#domain/time/validity.ts'
import { updateFobsAlike } from '#modules/credentials/index.ts'
import { checkValidity, updatePeopleAlike } from '#modules/people/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { keysThatDiffer } from '#platform/records/edits.ts'
import { referencedRow } from '#platform/records/references.ts'
import { timeProfile } from '#schema/time-profiles.ts'
import { applyToBatch, lockFobs, lockPeople, type Verdict } from './batch.ts'

function judgeValues(row: Validity, values: Partial<Validity>): Verdict {
  if (keysThatDiffer({ ...row }, values).length === 0) return 'leave'
  return endsAfterItStarts({ ...row, ...values }) ? 'change' : { reason: 'Valid to must be after valid from' }
}

export async function updateFobs(
  work: ClientWork,
  { fobIds, skipRefused, ...values }: ParsedInputOf<typeof bulkApi.updateFobs>,
): Promise<BulkOutcome> {
  checkValidity(values)
  if (values.timeProfileId) await referencedRow(work, timeProfile, values.timeProfileId, 'timeProfileId')
  return applyToBatch(await lockFobs(work, fobIds), {
    skipRefused,
    judge: (row) => judgeValues(row, values),
    write: (rows) => updateFobsAlike(work, rows, values),
  })
}

export async function setPeopleDates(
  work: ClientWork,
  { personIds, skipRefused, ...values }: ParsedInputOf<typeof bulkApi.setPeopleDates>,
): Promise<BulkOutcome> {
  checkValidity(values)
  return applyToBatch(await lockPeople(work, personIds), {
    skipRefused,
    judge: (row) => judgeValues(row, values),
    write: (rows) => updatePeopleAlike(work, rows, values),
  })
}
