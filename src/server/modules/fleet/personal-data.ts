import { impersonal, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  command: { readWith: null, mentions: ['issued_by'] },
  // The compiler takes a deleted fob out of the lists.
  ...impersonal(null, 'access_entry', 'access_list', 'access_mark', 'list_confirmation'),
  ...impersonal(null, 'agent_link', 'controller_state', 'device_state', 'enrolment', 'server_instance'),
  ...impersonal('COMMDEVICE_READ', 'signal_hour'),
}
