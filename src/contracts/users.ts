import * as z from 'zod'
import { PASSWORD_STRENGTHS, TWO_FACTOR_TYPES } from '#domain/accounts/sign-in.ts'
import { newPassword, username } from './authentication.ts'
import { endpoint, noInput, noOutput } from './core/endpoint.ts'
import { clearable, email, flag, id, instant, name, recordStamps, rights } from './core/fields.ts'
import { listQuery, MAX_PAGE_SIZE } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { permissionList } from './features.ts'
import { phoneNumber } from './people.ts'
import { confirmation } from './roles.ts'

const userState = z.enum(['active', 'invited', 'disabled'])
export type UserState = z.infer<typeof userState>

export const USER_STATE_LABELS: Record<UserState, string> = {
  active: 'Active',
  invited: 'Invited',
  disabled: 'Disabled',
}

export const user = z.object({
  userId: id,
  /** Null until they accept their invitation. */
  username: z.string().nullable(),
  displayName: z.string(),
  firstName: z.string().nullable(),
  surname: z.string().nullable(),
  email: z.string().nullable(),
  /** The client has an e-mail domain, and their address is not of it. */
  isOutsideDomain: z.boolean(),
  smsNumber: z.string().nullable(),
  twoFactorType: z.enum(TWO_FACTOR_TYPES),
  forceChangePassword: z.boolean(),
  allowInstallerApp: z.boolean(),
  isDisabled: z.boolean(),
  state: userState,
  invitation: z
    .object({ invitedBy: z.string(), sentAt: instant, expiresAt: instant, hasExpired: z.boolean() })
    .nullable(),
  roleIds: z.array(id),
  roles: z.array(z.object({ roleId: id, name: z.string() })),
  /** Empty for every site. */
  siteIds: z.array(id),
  sites: z.array(z.object({ siteId: id, name: z.string() })),
  isAdministrator: z.boolean(),
  /** No other administrator can sign in and reach every site. */
  isLastAdministrator: z.boolean(),
  staysSignedIn: z.boolean(),
  /** What they hold in their own client, whenever they can sign in. */
  permissions: permissionList,
  lastSignInAt: instant.nullable(),
  ...recordStamps,
  /** They hold a right that the caller lacks, so the caller can change nothing of theirs. */
  outranksCaller: z.boolean(),
  can: rights.extend({
    /** Set their password, clear their second factor or end their sessions. One's own are under My account. */
    secure: z.boolean(),
    /** Send their invitation again, or withdraw it. */
    invite: z.boolean(),
  }),
})
export type User = z.infer<typeof user>

const userRules = z.object({
  domain: z.string().nullable(),
  requiredPasswordStrength: z.enum(PASSWORD_STRENGTHS),
  twoFactorRequired: z.boolean(),
})

const usual = resource({
  path: '/user',
  noun: 'user',
  permission: 'USER',
  idKey: 'userId',
  query: listQuery(['name', 'email', 'lastSignInAt', 'createdAt']).extend({
    roleId: id.optional(),
    /** Those who can work at this site, whether or not they are limited to it. */
    siteId: id.optional(),
    state: userState.optional(),
    hasTwoFactor: flag.optional(),
  }),
  fields: {
    firstName: clearable(name),
    surname: clearable(name),
    /** Left blank, it follows their first name and surname. */
    displayName: clearable(name),
    email: clearable(email),
    username: username.optional(),
    smsNumber: clearable(phoneNumber),
    /** Only the user can set up a PIN or an app. */
    twoFactorType: z.enum(TWO_FACTOR_TYPES).optional(),
    forceChangePassword: z.boolean().optional(),
    allowInstallerApp: z.boolean().optional(),
    roleIds: z.array(id).min(1, 'User group is required').max(MAX_PAGE_SIZE),
    /** Empty for every site. */
    siteIds: z.array(id).max(MAX_PAGE_SIZE).optional(),
  },
  fixed: { firstName: name, surname: name, password: newPassword.optional() },
  record: user,
})

const onUser = { input: z.strictObject({ userId: id }), output: noOutput }

export const userApi = {
  ...usual,
  create: endpoint({
    ...usual.create,
    summary: 'Invite a user by e-mail, or create one with a username and a first password',
    rateLimit: 120,
  }),
  update: endpoint({
    ...usual.update,
    input: usual.update.input.extend({ isDisabled: z.boolean().optional(), ...confirmation }),
  }),
  remove: endpoint({ ...usual.remove, input: usual.remove.input.extend(confirmation) }),
  // Any user may ask, as each can change their own.
  validateUsername: endpoint({
    ...uniquenessCheck('/user/validate-username', 'USER', { username, userId: id.optional() }),
    access: 'user',
  }),
  validateEmail: endpoint({
    ...uniquenessCheck('/user/validate-email', 'USER', { email, userId: id.optional() }),
    access: 'user',
  }),
  rules: endpoint({
    method: 'GET',
    path: '/user/rules',
    summary: "Read this client's e-mail domain and sign-in rules",
    access: 'USER_READ',
    input: noInput,
    output: userRules,
  }),
  setPassword: endpoint({
    method: 'POST',
    path: '/user/{userId}/set-user-password',
    summary: "Set another user's password, end their sessions and tell them by e-mail",
    access: 'USER_EDIT',
    input: z.strictObject({
      userId: id,
      password: newPassword,
      forceChangePassword: z.boolean().optional(),
      /** Required for an invited user, whose invitation this replaces. */
      username: username.optional(),
    }),
    output: noOutput,
    rateLimit: 30,
  }),
  clearTwoFactor: endpoint({
    ...onUser,
    method: 'POST',
    path: '/user/{userId}/clear-two-factor',
    summary: "Clear another user's lost second factor, end their sessions and tell them by e-mail",
    access: 'USER_EDIT',
  }),
  endSessions: endpoint({
    ...onUser,
    method: 'POST',
    path: '/user/{userId}/end-sessions',
    summary: 'Sign another user out everywhere',
    access: 'USER_EDIT',
  }),
  resendInvitation: endpoint({
    ...onUser,
    method: 'POST',
    path: '/user/{userId}/invitation',
    summary: 'Send an invitation again. The earlier link stops working',
    access: 'USER_ADD',
    rateLimit: 30,
  }),
  withdrawInvitation: endpoint({
    ...onUser,
    method: 'DELETE',
    path: '/user/{userId}/invitation',
    summary: 'Withdraw an invitation, and delete the user who never joined',
    access: 'USER_ADD',
  }),
}
