import type { HelpLink } from '#kit/page/help-links.ts'
import { itemAt } from './menu.ts'

export const CONTENTS = 'contents'
const GETTING_STARTED = { label: 'Getting started with sites and credentials', topic: 'getting-started' }

/** Pages outside the menu, and those with help more to the point than their menu item's. The first match counts. */
export const TOPICS: [RegExp, string][] = [
  [/^\/account\/change-password$/, 'your-account#change-your-password'],
  [/^\/account\/single-sign-on$/, 'single-sign-on#link-your-account'],
  [/\/single-sign-on\b/, 'single-sign-on'],
  [/^\/account\b/, 'your-account'],
  [/\/setup-2fa$/, 'your-account#set-up-two-factor-sign-in'],
  [/^\/my-client\/credits$/, 'credits'],
  [/^\/shop\/checkout$/, 'orders'],
  [/^\/shop\/statements$/, 'orders#monthly-statements'],
  [/\/badge-order$/, 'badges#order-badges'],
  [/^\/shop\/payment\//, 'paying-by-card'],
  [/^\/shop\/(?!cart$|order$)[^/]+$/, 'shop'],
  [/\/issue-phone$/, 'phone-credentials'],
  [/^\/my-client\b/, 'your-organisation'],
  [/^\/installer\/(scan|fit)$/, 'the-installers-app#scan-a-device'],
  [/^\/installer\/door\//, 'the-installers-app#test-a-door'],
  [/^\/installer\b/, 'the-installers-app'],
  [/^\/search$/, 'searching'],
  [/^\/settings\/data-request\//, 'data-requests'],
  [/^\/settings\/data-export$/, 'data-requests#exporting-all-your-data'],
  [/^\/settings\/about$/, CONTENTS],
  [/^\/administration\/person\/import$/, 'importing-a-spreadsheet'],
  [/\/activate-to-(area|group)$/, 'people-and-fobs#give-a-fob-its-doors'],
  [/^\/management\/controller\/[^/]+\/replace$/, 'doors-and-controllers#replace-a-failed-controller'],
  [/\/replace(-fob)?$/, 'lost-or-stolen-fob#issue-a-replacement'],
  [/\/(fob|token)\/expiring$/, 'expiring-fobs'],
  [/\/(cloud|create-cloud|available-cloud-fobs)$/, 'people-and-fobs#keep-spares-as-cloud-fobs'],
  [/\/assign-fobs-to-people$/, 'working-in-bulk#assign-many-fobs-to-people'],
  [/\/assign-to-person$/, 'people-and-fobs#give-a-fob-to-someone-else'],
  [/^\/configuration\/client\/create$/, 'provider-staff#add-a-client-and-set-its-terms'],
  [/^\/configuration\/(address|client-contact)\//, 'your-organisation#add-a-contact-or-an-address'],
  [/\/set-user-password$/, 'users#help-someone-who-cannot-sign-in'],
  [/\/(bulk-create|create-tokens|group-activate)$/, 'setting-up-a-block'],
  [/\/move-(out|household)$/, 'moving-in-and-out'],
  [/\/area\/[^/]+\/holiday-calendar$/, 'holidays'],
  [
    /^\/management\/(reader|reader-interface|input|output|bus-expansion-module|lock-controller|sem|power-hub|node)\//,
    'wiring',
  ],
  [/\/commission$/, 'commissioning'],
  [/\/submit-inspection$/, 'commissioning#record-an-inspection'],
  [/\/apex-import$/, 'comm-devices#import-from-apex'],
  [/\/scan-udns$/, 'wiring#scan-hardware-in'],
  [/\/edit-controller-settings$/, 'doors-and-controllers#change-the-settings-of-a-controller'],
  [/\/report\/area-access$/, 'area-access'],
  [/\/report\/roll-call$/, 'roll-call'],
  [/\/report\/time-and-attendance$/, 'time-and-attendance'],
  [/^\/management\/notice-board-theme/, 'notice-board-themes'],
  [/\/renew-engineer$/, 'installers#renew-an-appointment'],
  [/\/edit-engineer-relationships$/, 'installers'],
  [/\/edit-(managing|contractor)-relationships$/, 'contractors-and-managers'],
]

export function helpTopicAt(pathname: string): string | undefined {
  return TOPICS.find(([paths]) => paths.test(pathname))?.[1] ?? itemAt(pathname)?.help
}

export function emptyListHelpAt(pathname: string): HelpLink[] {
  const own = { label: 'Help with this page', topic: helpTopicAt(pathname) ?? CONTENTS }
  return itemAt(pathname)?.isFirstStep ? [GETTING_STARTED, own] : [own]
}
