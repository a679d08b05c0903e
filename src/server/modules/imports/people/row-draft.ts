import type { Problem } from '#contracts/core/problems.ts'
import type { PersonImportRow, PersonImportValues, Remedy } from '#contracts/person-imports.ts'

/** A row on its way through reading, matching and planning, each of which may find fault with it. */
export interface RowDraft extends PersonImportRow {
  /** From the column that an export has. It may be blank, or of another client. */
  personId: string
  /** The site, block and area columns, where they are filled. */
  areaParts: string[]
  /** Each cell of groups, which may hold a list. */
  groupCells: string[]
  remedies: Remedy[]
}

export function fault(
  draft: Pick<RowDraft, 'errors' | 'remedies'>,
  property: Problem['property'],
  message: string,
  remedy?: Remedy,
): undefined {
  if (!draft.errors.some((error) => error.message === message)) draft.errors.push({ property, message })
  if (remedy) draft.remedies.push(remedy)
  return undefined
}

export const PERSON_DETAILS = [
  'title',
  'firstName',
  'surname',
  'email',
  'mobile',
  'phone',
  'company',
  'department',
] as const

export function namesPerson(values: PersonImportValues): boolean {
  return PERSON_DETAILS.some((field) => values[field] !== null)
}

export function nameOf({ firstName, surname }: { firstName: string | null; surname: string | null }): string {
  return firstName && surname ? `${firstName} ${surname}` : (firstName ?? surname ?? '')
}
