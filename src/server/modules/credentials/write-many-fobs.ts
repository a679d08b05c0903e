import type { ClientWork } from '#platform/database/work.ts'
import { type Change, insertRecords, type NewRecord, updateRecords } from '#platform/records/many-records.ts'
import { fob } from '#schema/credentials.ts'

// For imports, which check the rules for a whole file at once.

const auditing = {
  label: ({ reference, keycode }: NewRecord<typeof fob>): string => reference ?? keycode ?? '',
  secret: ['pinSealed', 'pinDigest'],
}

export function insertFobs(work: ClientWork, rows: readonly NewRecord<typeof fob>[]): Promise<void> {
  return insertRecords(work, fob, rows, auditing)
}

/** A fob may be given its first holder. A change of holder ends its activations, so it needs `updateFob`. */
export function updateFobs(work: ClientWork, updates: readonly Change<typeof fob>[]): Promise<void> {
  if (updates.some(({ before, changes }) => before.personId !== null && changes.personId !== undefined)) {
    throw new Error('Fobs cannot change holder in bulk')
  }
  return updateRecords(work, fob, updates, auditing)
}
