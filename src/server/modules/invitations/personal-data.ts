import { impersonal, isAmong, ofPerson, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  door_unlock_invitation: {
    readWith: 'DOORUNLOCKINVITATION_READ',
    label: 'Invitations that they gave',
    when: 'first',
    rows: ofPerson,
    traces: ({ invitationIds }) => isAmong('door_unlock_invitation_id', invitationIds),
    shown: { From: 'starts_at', Until: 'ends_at', Uses: 'uses', Revoked: 'revoked_at' },
  },
  ...impersonal('DOORUNLOCKINVITATION_READ', 'invitation_door'),
}
