export const RELATIONSHIP_KINDS = ['managing', 'engineer', 'contractor'] as const
export type RelationshipKind = (typeof RELATIONSHIP_KINDS)[number]

export const RELATIONSHIP_KIND_LABELS: Record<RelationshipKind, string> = {
  managing: 'Manager',
  engineer: 'Installer',
  contractor: 'Contractor',
}

/** How a user comes to be in a client. `setting-up` is an installer, in a client that it has yet to hand over. */
export const WAYS_IN = ['home', 'staff', 'setting-up', ...RELATIONSHIP_KINDS] as const
export type WayIn = (typeof WAYS_IN)[number]

/** What an installer may do with the owner's people and fobs. Its own it can always edit. */
export const RESIDENT_ACCESS = ['hidden', 'visible', 'editable'] as const
export type ResidentAccess = (typeof RESIDENT_ACCESS)[number]

/** Why a client's users can do no more than block a fob. Doors are never affected. */
export const LOCK_OUTS = ['non-payment', 'trial-ended'] as const
export type LockOut = (typeof LOCK_OUTS)[number]

/** What a signed-in user must do before anything else. */
export const REQUIRED_ACTIONS = ['change-password', 'setup-2fa', 'single-sign-on'] as const
export type RequiredAction = (typeof REQUIRED_ACTIONS)[number]
