import { impersonal, ofPerson, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  user_link: {
    readWith: 'USERLINK_READ',
    label: 'Links to a user or an alert person',
    traces: ofPerson,
    when: 'first',
  },
  ...impersonal('USER_READ', 'user_invitation'),
}
