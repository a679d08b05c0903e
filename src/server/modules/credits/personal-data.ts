import { type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = { credit_entry: { readWith: 'FOB_READ', mentions: ['note'] } }
