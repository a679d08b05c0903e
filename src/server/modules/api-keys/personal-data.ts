import { impersonal, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = impersonal('APIKEY_READ', 'api_key')
