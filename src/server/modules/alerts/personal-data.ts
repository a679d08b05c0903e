import { ofAlertPeople, ofFobs, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  alert_person: {
    readWith: 'ALERTPERSON_READ',
    label: 'Linked alert people',
    rows: ofAlertPeople,
    when: 'first',
    shown: { Name: 'name', 'E-mail': 'email', Mobile: 'mobile', Added: 'created_at' },
  },
  alert_trigger: {
    readWith: 'ALERTTRIGGER_READ',
    label: 'Alert triggers that watch their fobs',
    rows: ofFobs,
    when: 'first',
    shown: { Name: 'name', Added: 'created_at' },
  },
  alert_recipient: {
    readWith: 'ALERTTRIGGER_READ',
    label: 'Alert triggers that tell them',
    traces: ofAlertPeople,
    when: 'first',
  },
  alert_delivery: {
    readWith: 'ALERTPERSON_READ',
    label: 'Alerts sent to them',
    rows: ofAlertPeople,
    shown: { When: 'created_at', Events: 'event_count' },
  },
  alert_firing: { readWith: ['ALERTTRIGGER_READ', 'EVENT_READ'], mentions: ['trigger_name'] },
  alert_notice: { readWith: null, traces: ofAlertPeople, when: 'first' },
  alert_told: { readWith: null, traces: ofAlertPeople, when: 'first' },
}
