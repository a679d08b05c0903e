import type { Identity } from '#platform/http/actor.ts'
import { authenticate } from './authenticate.ts'
import { findElsewhere } from './other-clients.ts'

export const identity: Identity = { authenticate, findElsewhere }

export { readAdministrators } from './administrators.ts'
export { BUILT_IN_FEATURES } from './built-in-features.ts'
export { findCode, issueCode, spendCode, withdrawCodes } from './codes.ts'
export { createUser, type NewUser } from './create-user.ts'
export { type Claim, covers, type Grantor, permissionsOf, readGrantor } from './grantor.ts'
export { identityManifest } from './manifest.ts'
export { actorIn, atHome, inClient } from './other-clients.ts'
export { hashNewPassword, hashPassword, isRightPassword, meetsStrength } from './passwords.ts'
export {
  CLIENT_TERMS,
  isReachableBy,
  MEMBER,
  OWN_ROLES,
  readStandings,
  relationshipsInForce,
  STAYS_SIGNED_IN,
} from './read-rights.ts'
export { mustUseSignOn } from './required-sign-on.ts'
export { type ClientTerms, permissionsOpenTo, type Standing } from './rights.ts'
export { ADMINISTRATORS, createRole, OFFICE_STAFF, ROLE_NAME_IN_USE, roles } from './roles.ts'
export {
  deliverSession,
  endSessions,
  endSessionsBegunWith,
  expiryOf,
  LOGIN_FAILED,
  markSignedOn,
  startSession,
} from './sessions.ts'
export { asStaff, inProvider, type StaffWork, staffRead } from './staff-work.ts'
export { readStandingAtDoors } from './standing-at-doors.ts'
export { EMAIL_IN_USE, setPasswordHash, USERNAME_IN_USE, type UserRow, users } from './user-store.ts'
