import { ofFobs, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  phone_credential: {
    readWith: 'FOB_READ',
    label: 'Phones',
    rows: ofFobs,
    when: 'first',
    shown: { Device: 'device_name', 'Link sent': 'sent_at', Accepted: 'accepted_at', Revoked: 'revoked_at' },
  },
}
