import type { ClientWork } from '#platform/database/work.ts'
import {
  type Change,
  insertRecords,
  type NewRecord,
  updateAlike,
  updateRecords,
} from '#platform/records/many-records.ts'
import { person } from '#schema/people.ts'

// For imports, which check the rules for a whole file at once.

const auditing = {
  label: ({ firstName, surname }: Partial<NewRecord<typeof person>>): string => `${firstName} ${surname}`,
}

export function insertPeople(work: ClientWork, rows: readonly NewRecord<typeof person>[]): Promise<void> {
  return insertRecords(work, person, rows, auditing)
}

export function updatePeople(work: ClientWork, updates: readonly Change<typeof person>[]): Promise<void> {
  return updateRecords(work, person, updates, auditing)
}

export function updatePeopleAlike(
  work: ClientWork,
  rows: Parameters<typeof updateAlike<typeof person>>[2],
  values: Pick<NewRecord<typeof person>, 'validFrom' | 'validTo'>,
): Promise<void> {
  return updateAlike(work, person, rows, values)
}
