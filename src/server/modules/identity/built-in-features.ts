import { randomUUID } from 'node:crypto'
import { eq, sql } from 'drizzle-orm'
import { everyVerb, type Permission } from '#contracts/permissions.ts'
import { sameText } from '#platform/database/columns.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { client } from '#schema/clients.ts'
import { feature } from '#schema/features.ts'

interface BuiltIn {
  name: string
  description: string
  permissions: Permission[]
  /** Besides administrators. */
  defaultFor?: ('office' | 'engineer')[]
}

/** Between them they hold every permission but the staff's. A key never changes once released. */
export const BUILT_IN_FEATURES: Record<string, BuiltIn> = {
  'see-estate': {
    name: 'See sites and doors',
    description: 'Look at sites, doors, controllers, groups and time profiles, without changing them.',
    permissions: [
      'AREA_READ',
      'DOOR_READ',
      'CONTROLLER_READ',
      'COMMDEVICE_READ',
      'GROUP_READ',
      'DOORGROUP_READ',
      'ZONE_READ',
      'TIMEPROFILE_READ',
      'SITEPLAN_READ',
    ],
    defaultFor: ['office', 'engineer'],
  },
  'people-and-fobs': {
    name: 'Look after people and fobs',
    description: 'Add and edit people and fobs, choose where they work, and block lost ones.',
    permissions: ['PERSON_READ', 'PERSON_ADD', 'PERSON_EDIT', 'FOB_READ', 'FOB_ADD', 'FOB_EDIT'],
    defaultFor: ['office', 'engineer'],
  },
  'delete-people-and-fobs': {
    name: 'Delete people and fobs',
    description: 'Remove them for good. Their past events stay.',
    permissions: ['PERSON_READ', 'PERSON_DELETE', 'FOB_READ', 'FOB_DELETE'],
  },
  'reveal-pins': {
    name: 'Reveal PINs',
    description: "See a fob's PIN. Each look is recorded.",
    permissions: ['FOB_READ', 'FOB_REVEALPIN'],
  },
  history: {
    name: 'See events and history',
    description: 'See who went through which door and when, and who changed what.',
    permissions: ['EVENT_READ', 'AUDIT_READ'],
    defaultFor: ['office', 'engineer'],
  },
  alarms: {
    name: 'Answer alarms and messages',
    description: 'Acknowledge alarms and alerts, and messages from the provider or an installer.',
    permissions: ['EVENT_READ', 'EVENT_ACKNOWLEDGE', 'CLIENTMESSAGE_READ'],
    defaultFor: ['office', 'engineer'],
  },
  alerting: {
    name: 'Set up alerts',
    description: 'Choose which events raise an alert, and who is told by e-mail, text or browser.',
    permissions: [...everyVerb('ALERTTRIGGER', 'ALERTPERSON'), 'EVENT_READ'],
    defaultFor: ['engineer'],
  },
  reports: {
    name: 'Schedule reports and watch usage',
    description: 'Have reports e-mailed regularly, and see which fobs are used far more than usual.',
    permissions: [
      ...everyVerb('SCHEDULEDREPORT'),
      'EXCESSIVEUSAGEDASHBOARD_READ',
      'ALERTPERSON_READ',
      'EVENT_READ',
      'FOB_READ',
    ],
    defaultFor: ['office'],
  },
  'roll-call': {
    name: 'Run a roll call',
    description: 'See who is on site, and tick them off in an evacuation. A fire marshal needs nothing else.',
    permissions: ['ROLLCALL_RUN'],
    defaultFor: ['office'],
  },
  attendance: {
    name: 'Keep time and attendance',
    description: 'See, correct and export the hours that people worked.',
    permissions: ['ATTENDANCE_READ', 'ATTENDANCE_CORRECT'],
  },
  cameras: {
    name: 'Watch cameras',
    description: 'See live pictures, and those kept with events.',
    permissions: ['CAMERA_READ', 'CAMERA_WATCH'],
  },
  unlock: {
    name: 'Unlock doors',
    description: 'Open a door from the browser.',
    permissions: ['DOOR_READ', 'DOOR_UNLOCK'],
    defaultFor: ['office', 'engineer'],
  },
  invitations: {
    name: 'Invite guests',
    description:
      'Send a visitor a link that opens some doors for a while. Only someone who may unlock them can.',
    permissions: [...everyVerb('DOORUNLOCKINVITATION'), 'DOOR_READ'],
    defaultFor: ['office', 'engineer'],
  },
  notices: {
    name: 'Post notices',
    description: 'Write messages and publish them to notice boards, in an emergency too.',
    permissions: [
      ...everyVerb('NOTICEMESSAGE'),
      'NOTICEMESSAGE_EMERGENCY',
      'DIGITALNOTICEBOARD_READ',
      'AREA_READ',
    ],
    defaultFor: ['office'],
  },
  'notice-boards': {
    name: 'Set up notice boards',
    description: 'Add boards, pair their screens, and design their themes.',
    permissions: [...everyVerb('DIGITALNOTICEBOARD'), 'AREA_READ'],
    defaultFor: ['engineer'],
  },
  lockdown: {
    name: 'Lock doors down',
    description: 'Shut everyone out of a door, a site or every site in an emergency, and let them in again.',
    permissions: ['AREA_READ', 'DOOR_READ', 'DOOR_LOCKDOWN'],
  },
  'access-rules': {
    name: 'Set access rules',
    description: 'Decide which doors each group opens, and at what times.',
    permissions: [...everyVerb('GROUP', 'DOORGROUP', 'ZONE', 'TIMEPROFILE'), 'AREA_READ', 'DOOR_READ'],
    defaultFor: ['engineer'],
  },
  'build-sites': {
    name: 'Build and maintain sites',
    description: 'Add, change and test sites, areas, doors and controllers.',
    permissions: [
      ...everyVerb('AREA', 'DOOR', 'CONTROLLER', 'COMMDEVICE', 'DOORENTRYCONFIGURATION'),
      ...everyVerb('CAMERA', 'SITEPLAN'),
      'DOOR_SIMULATE',
      'FIRMWARE_UPDATE',
    ],
    defaultFor: ['engineer'],
  },
  stock: {
    name: 'Keep stock and SIMs',
    description: 'Receive hardware, fobs and SIMs, and transfer them to related clients.',
    permissions: [...everyVerb('STOCKROOM', 'SIM'), 'SIM_REVEALPIN'],
    defaultFor: ['engineer'],
  },
  quotes: {
    name: 'Quote for sites',
    description: 'Work out the hardware and fobs that a site needs, and what they cost.',
    permissions: [...everyVerb('QUOTE'), 'AREA_READ', 'DOOR_READ', 'CONTROLLER_READ'],
    defaultFor: ['engineer'],
  },
  shop: {
    name: 'Buy from the shop',
    description: 'Order hardware, fobs, badges, credits and hosting, and follow orders and contracts.',
    permissions: ['SHOPORDER_READ', 'SHOPORDER_ADD', 'HOSTINGCONTRACT_READ'],
    defaultFor: ['engineer'],
  },
  configuration: {
    name: 'Set types and custom fields',
    description: 'Edit the types of area, fob, door and lock, the fob colours, and the custom fields.',
    permissions: everyVerb('AREATYPE', 'SKCONFIGURATION', 'CUSTOMFIELD'),
  },
  users: {
    name: 'Manage users',
    description: 'Invite users, and choose what they may do. Nobody can give a right that they lack.',
    permissions: [...everyVerb('USER', 'ROLE', 'USERLINK'), 'AREA_READ'],
  },
  account: {
    name: 'Manage the account',
    description: "Edit the organisation's details and sign-in rules, and post announcements to its users.",
    permissions: ['CLIENT_MANAGEOWN', ...everyVerb('ANNOUNCEMENT')],
  },
  integrations: {
    name: 'Connect other systems',
    description: 'Give programs API keys, and send them events, alarms and changes by webhook.',
    permissions: everyVerb('APIKEY', 'WEBHOOK'),
  },
  privacy: {
    name: 'Protect personal data',
    description: "Answer people's requests for their data, erase them, and choose how long history is kept.",
    permissions: [
      'PRIVACY_ANSWER',
      'PRIVACY_ERASE',
      'PRIVACY_RETAIN',
      'PRIVACY_EXPORTALL',
      'PERSON_READ',
      'EVENT_READ',
    ],
  },
  relationships: {
    name: 'Appoint installers and contractors',
    description: 'Let other organisations in, and remove them.',
    permissions: [...everyVerb('RELATIONSHIP'), 'AREA_READ', 'GROUP_READ'],
  },
  'other-clients': {
    name: 'Work in other clients',
    description: 'Switch to the clients that have appointed this one as installer, manager or contractor.',
    permissions: ['CLIENT_READ'],
    defaultFor: ['engineer'],
  },
  'message-clients': {
    name: 'Message other clients',
    description: 'Write to customers, as their installer or as the provider.',
    permissions: everyVerb('CLIENTMESSAGE'),
    defaultFor: ['engineer'],
  },
  'edit-clients': {
    name: 'Add and edit clients',
    description:
      "Set up a new customer, as an installer, and edit other clients' details where they allow it.",
    permissions: everyVerb('CLIENT'),
  },
}

/** At start-up. A feature that is new to this database is given to every client, so that an upgrade hides nothing. */
export async function syncBuiltInFeatures({ db, now }: OpenWork): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('built-in features'))`)
  const stored = new Map((await db.select().from(feature)).map((row) => [row.builtInKey, row]))

  for (const [builtInKey, { defaultFor = [], ...values }] of Object.entries(BUILT_IN_FEATURES)) {
    const row = stored.get(builtInKey)
    if (row) {
      const { permissions } = values
      if (row.permissions.join() === permissions.join()) continue
      await db.update(feature).set({ permissions }).where(eq(feature.featureId, row.featureId))
      continue
    }
    // Staff may already have given the name to another feature.
    await db
      .update(feature)
      .set({ name: sql`${feature.name} || ' (custom)'` })
      .where(sameText(feature.name, values.name))
    const featureId = randomUUID()
    await db.insert(feature).values({
      ...values,
      featureId,
      builtInKey,
      defaultForAdmin: true,
      defaultForOfficeStaff: defaultFor.includes('office'),
      defaultForEngineer: defaultFor.includes('engineer'),
      createdAt: now,
    })
    await db.update(client).set({ featureIds: sql`array_append(${client.featureIds}, ${featureId}::uuid)` })
  }
}
