import { type PersonalPart } from '#platform/records/personal-part.ts'

/** A run keeps none of its file, but the file may have been named for someone. */
export const personalData: PersonalPart = {
  import_run: { readWith: null, mentions: ['file_name', 'failure'] },
}
