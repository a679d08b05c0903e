import { ofFobs, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = { read_month: { readWith: null, traces: ofFobs } }
