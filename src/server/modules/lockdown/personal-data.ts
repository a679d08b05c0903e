import { impersonal, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  lockdown: { readWith: 'DOOR_LOCKDOWN', mentions: ['reason'] },
  ...impersonal(null, 'lockdown_delivery'),
}
