import { impersonal, ofPerson, type PersonalPart } from '#platform/records/personal-part.ts'

/** The platform's tables, which it cannot speak for without naming the domain's. */
export const platformPart: PersonalPart = {
  // A file goes with the row that names it. This takes any that no row does.
  file: { readWith: null, traces: ofPerson, file: 'file_id', when: 'last' },
  ...impersonal(null, 'backup_run', 'installation', 'migration', 'throttle'),
}
