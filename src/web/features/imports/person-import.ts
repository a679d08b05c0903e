import type { PersonImportOptions, PersonImportReport, personImportApi } from '#contracts/person-imports.ts'
import type { KeycodeFormat } from '#domain/identifiers/keycode-formats.ts'
import type { Destination } from '#kit/page/links.tsx'
import type { Nouns } from './public/tally.tsx'
import type { ImportState } from './public/use-import.ts'

export type PersonImport = ImportState<PersonImportOptions, PersonImportReport>

/** One kind of list of people and fobs, and the page that takes it. */
export interface ImportKind {
  api: typeof personImportApi
  /** Set where the page settles where the file's areas go, and the user does not. */
  within?: { commDeviceId: string }
  tips: readonly string[]
  /** The page itself, following an import if one is given. */
  linkTo(this: void, importId?: string): Destination
}

/** What each part of the review is given. */
export interface ReviewProps {
  report: PersonImportReport
  options: PersonImport['options']
  setOptions: PersonImport['setOptions']
}

export const NOUNS: Nouns = {
  people: ['person', 'people'],
  fobs: ['fob', 'fobs'],
  areas: ['area', 'areas'],
  groups: ['group', 'groups'],
  activations: ['activation', 'activations'],
}

export const KEYCODE_FORMAT_LABELS: Record<KeycodeFormat, string> = {
  hex: 'Hex, like 007BB26E',
  'hex-reversed': 'Hex, bytes reversed',
  decimal: 'Decimal, like 8106606',
  'facility-number': 'Facility code and card number',
}

export const NAMESAKE_LABELS = { same: 'The same person', different: 'Different people' }
export const DATES_FOR_LABELS = { person: 'The person, and so all their fobs', fob: 'The fob on each row' }

export function uses({ layout }: PersonImportReport, ...fields: string[]): boolean {
  return layout.columns.some(({ field, samples }) => field && fields.includes(field) && samples.length > 0)
}
