import type { Identity } from '#platform/http/actor.ts'
import { authenticate } from './authenticate.ts'
import { findElsewhere } from './other-clients.ts'

export const identity: Identity = { authenticate, findElsewhere }

export { type CodeRow, findCode, issueCode, spendCode, withdrawCodes } from './codes.ts'
export { createUser, type NewUser } from './create-user.ts'
export { identityManifest } from './manifest.ts'
export { actorIn, atHome, inClient } from './other-clients.ts'
export { hashNewPassword, hashPassword, isRightPassword, meetsStrength, strengthOf } from './passwords.ts'
export { CLIENT_TERMS, isReachableBy, readStandings, STAYS_SIGNED_IN } from './read-rights.ts'
export { permissionsOpenTo, type Standing } from './rights.ts'
export { ADMINISTRATORS, createRole, ENGINEERS, OFFICE_STAFF, roles } from './roles.ts'
export { deliverSession, endSessions, expiryOf, LOGIN_FAILED, startSession } from './sessions.ts'
export { setPasswordHash, type UserRow, users } from './user-store.ts'
