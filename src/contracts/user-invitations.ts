import * as z from 'zod'
import { PASSWORD_STRENGTHS } from '#domain/accounts/sign-in.ts'
import { newPassword, signedIn, username } from './authentication.ts'
import { endpoint } from './core/endpoint.ts'
import { name } from './core/fields.ts'

export const INVITATION_DAYS = 30
/** Tells an invitation's reference from a registration's, at /register/{reference}. */
export const INVITATION_PREFIX = 'invite-'

const invitation = z.object({
  firstName: z.string().nullable(),
  email: z.string().nullable(),
  invitedBy: z.string(),
  clientName: z.string(),
  groupNames: z.array(z.string()),
  /** Empty for every site. */
  siteNames: z.array(z.string()),
  requiredPasswordStrength: z.enum(PASSWORD_STRENGTHS),
  /** The provider's name, if the client offers single sign-on. */
  signOnName: z.string().nullable(),
})
export type Invitation = z.infer<typeof invitation>

// The reference is a secret, so it travels in a body and stays out of logs.
export const userInvitationApi = {
  find: endpoint({
    method: 'POST',
    path: '/user-invitation/find',
    summary: 'Read an invitation by the reference in its link, without using it up',
    access: 'public',
    input: z.strictObject({ reference: name }),
    output: invitation,
    rateLimit: 120,
  }),
  accept: endpoint({
    method: 'POST',
    path: '/user-invitation/accept',
    summary: 'Accept an invitation by choosing a username and a password, and sign in',
    access: 'public',
    input: z.strictObject({ reference: name, username, password: newPassword }),
    output: signedIn,
    rateLimit: 60,
  }),
}
