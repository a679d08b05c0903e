import { everyVerb, PERMISSIONS, type Permission, STAFF_PERMISSIONS } from '#contracts/permissions.ts'
import type { LockOut, RelationshipKind, RequiredAction, ResidentAccess, WayIn } from '#contracts/reach.ts'
import type { TwoFactorType } from '#domain/accounts/sign-in.ts'
import type { Actor } from '#platform/http/actor.ts'

// Who may do what, in which client. Nothing else works this out.

/** What a client's standing with the provider allows anyone in it. */
export interface ClientTerms {
  clientId: string
  name: string
  isProvider: boolean
  isEngineer: boolean
  lockedOutForNonPayment: boolean
  trialEndsAt: string | null
  twoFactorRequired: boolean
  /** The permissions of its features. */
  allowed: readonly Permission[]
}

export interface Member {
  userId: string
  displayName: string
  isDisabled: boolean
  forceChangePassword: boolean
  twoFactorType: TwoFactorType
  isAdministrator: boolean
  /** The permissions of their groups, and of those groups' features. */
  named: readonly Permission[]
  siteIds: readonly string[] | null
  home: ClientTerms
}

/** Another client, and its relationship with the member's own if one is in force. */
export interface Destination extends ClientTerms {
  relationship: {
    relationshipId: string
    kind: RelationshipKind
    isSettingUp: boolean
    residents: ResidentAccess
    editsDetails: boolean
    /** Where an engineer is appointed today. */
    siteIds: string[]
  } | null
}

export type Standing = Omit<Actor, 'sessionId'>

const PRIVACY: readonly Permission[] = [
  'PRIVACY_ANSWER',
  'PRIVACY_ERASE',
  'PRIVACY_RETAIN',
  'PRIVACY_EXPORTALL',
]

/** These concern a whole client, so a user who is limited to some sites has none of them. */
const ACCOUNT_WIDE: readonly Permission[] = [
  ...everyVerb('CLIENT', 'RELATIONSHIP', 'USER', 'ROLE', 'USERLINK', 'ANNOUNCEMENT', 'QUOTE'),
  ...everyVerb('APIKEY', 'WEBHOOK'),
  ...PRIVACY,
  'CLIENT_MANAGEOWN',
  'SHOPORDER_READ',
  'SHOPORDER_ADD',
  'HOSTINGCONTRACT_READ',
  'CLIENTMESSAGE_ADD',
  'CLIENTMESSAGE_EDIT',
  'CLIENTMESSAGE_DELETE',
  ...STAFF_PERMISSIONS,
]
const NOT_FOR_MANAGERS: readonly Permission[] = [
  'RELATIONSHIP_ADD',
  'RELATIONSHIP_EDIT',
  'RELATIONSHIP_DELETE',
  'CLIENT_DELETE',
  ...STAFF_PERMISSIONS,
]
const OWN_PEOPLE_AND_FOBS: readonly Permission[] = [
  ...everyVerb('PERSON', 'FOB'),
  'FOB_REVEALPIN',
  'GROUP_READ',
]

/** The most that each relationship lets through. A new permission reaches no installer or contractor until it is here. */
const LETS_THROUGH: Record<Exclude<WayIn, 'home' | 'staff'>, readonly Permission[]> = {
  managing: without(PERMISSIONS, NOT_FOR_MANAGERS),
  // With no users, alert people, keys or webhooks of its making, the installer leaves no way back in behind it.
  'setting-up': [
    ...without(PERMISSIONS, [
      ...NOT_FOR_MANAGERS,
      ...PRIVACY,
      ...everyVerb('USER', 'ROLE', 'USERLINK', 'ALERTPERSON', 'APIKEY', 'WEBHOOK'),
    ]),
    'CLIENT_DELETE',
  ],
  engineer: [
    ...OWN_PEOPLE_AND_FOBS,
    ...everyVerb('AREA', 'DOOR', 'CONTROLLER', 'COMMDEVICE', 'GROUP', 'DOORGROUP', 'ZONE'),
    ...everyVerb(
      'DOORENTRYCONFIGURATION',
      'CAMERA',
      'SITEPLAN',
      'DOORUNLOCKINVITATION',
      'DIGITALNOTICEBOARD',
    ),
    'STOCKROOM_READ',
    'SIM_READ',
    'FIRMWARE_UPDATE',
    'TIMEPROFILE_READ',
    'EVENT_READ',
    'AUDIT_READ',
    'DOOR_UNLOCK',
    'DOOR_SIMULATE',
    'CLIENT_EDIT',
  ],
  contractor: OWN_PEOPLE_AND_FOBS,
}

/** Enough to block a fob, to revoke an invitation, to lock down, to run a roll call, to take over the notice boards, and at the end of a trial to apply. */
const DESPITE_LOCK_OUT: readonly Permission[] = [
  'FOB_READ',
  'FOB_EDIT',
  'PERSON_READ',
  'DOORUNLOCKINVITATION_READ',
  'DOORUNLOCKINVITATION_EDIT',
  'DOOR_READ',
  'DOOR_LOCKDOWN',
  'ROLLCALL_RUN',
  'NOTICEMESSAGE_EMERGENCY',
  'CLIENT_MANAGEOWN',
]

function without(permissions: readonly Permission[], unwanted: readonly Permission[]): Permission[] {
  return permissions.filter((permission) => !unwanted.includes(permission))
}

function within(permissions: readonly Permission[], limit: readonly Permission[]): Permission[] {
  const allowed = new Set(limit)
  return permissions.filter((permission) => allowed.has(permission))
}

/** All that a client's administrators hold. Only an approved installer adds clients. */
export function permissionsOpenTo(client: ClientTerms): readonly Permission[] {
  if (client.isProvider) return PERMISSIONS
  const addsClients = client.isEngineer && client.trialEndsAt === null
  return without(client.allowed, addsClients ? STAFF_PERMISSIONS : [...STAFF_PERMISSIONS, 'CLIENT_ADD'])
}

function heldAtHome({ home, isAdministrator, named, siteIds }: Member): readonly Permission[] {
  const open = permissionsOpenTo(home)
  const held = isAdministrator ? open : within(named, open)
  return siteIds ? without(held, ACCOUNT_WIDE) : held
}

function lockOutOf({ lockedOutForNonPayment, trialEndsAt }: ClientTerms, now: Date): LockOut | null {
  if (lockedOutForNonPayment) return 'non-payment'
  return trialEndsAt !== null && Date.parse(trialEndsAt) <= now.getTime() ? 'trial-ended' : null
}

function actionRequiredOf(member: Member, ...clients: ClientTerms[]): RequiredAction | null {
  if (member.forceChangePassword) return 'change-password'
  const lacksTwoFactor = member.twoFactorType === 'none' && clients.some((it) => it.twoFactorRequired)
  return lacksTwoFactor ? 'setup-2fa' : null
}

export function standingAtHome(member: Member, now: Date): Standing | undefined {
  if (member.isDisabled) return undefined
  const { userId, displayName, isAdministrator, siteIds, home } = member
  const lockOut = lockOutOf(home, now)
  const held = heldAtHome(member)
  return {
    userId,
    displayName,
    isAdministrator,
    homeClientId: home.clientId,
    clientId: home.clientId,
    wayIn: 'home',
    siteIds,
    permissions: new Set(lockOut ? within(held, DESPITE_LOCK_OUT) : held),
    actionRequired: actionRequiredOf(member, home),
    lockOut,
  }
}

/** Their rights at home, cut down by the relationship and by the other client's features. Staff keep all theirs. */
export function standingIn(member: Member, destination: Destination, now: Date): Standing | undefined {
  const atHome = standingAtHome(member, now)
  if (destination.clientId === member.home.clientId) return atHome
  if (!atHome?.permissions.has('CLIENT_READ')) return undefined

  const visitor = {
    ...atHome,
    clientId: destination.clientId,
    // As the other client's audit log will name them.
    displayName: `${member.displayName} (${member.home.name})`,
  }
  if (atHome.permissions.has('KMSUSER_USER')) return { ...visitor, wayIn: 'staff' }

  const { relationship } = destination
  if (!relationship) return undefined
  const { relationshipId, kind, residents, editsDetails, siteIds } = relationship
  const wayIn = relationship.isSettingUp ? 'setting-up' : kind
  const lockOut = lockOutOf(destination, now)

  let held = within(within([...atHome.permissions], LETS_THROUGH[wayIn]), destination.allowed)
  if (kind === 'engineer' && !editsDetails) held = without(held, ['CLIENT_EDIT'])
  if (lockOut) held = within(held, DESPITE_LOCK_OUT)
  return {
    ...visitor,
    wayIn,
    siteIds: kind === 'engineer' ? siteIds : null,
    guest: {
      relationshipId,
      kind,
      residents: ({ managing: 'editable', engineer: residents, contractor: 'hidden' } as const)[kind],
    },
    // They can always switch back.
    permissions: new Set([...held, 'CLIENT_READ']),
    actionRequired: actionRequiredOf(member, member.home, destination),
    lockOut,
  }
}
