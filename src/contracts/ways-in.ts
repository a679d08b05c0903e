import * as z from 'zod'
import { password, signedIn } from './authentication.ts'
import { endpoint, noInput, noOutput } from './core/endpoint.ts'
import { id, instant, name } from './core/fields.ts'

export const MOST_PASSKEYS = 20

const passkey = z.object({
  passkeyId: id,
  name: z.string(),
  /** Its keeper copies it to the user's other devices. */
  isSynced: z.boolean(),
  /** False if it was made when Lintel had another host name. */
  worksHere: z.boolean(),
  createdAt: instant,
  lastUsedAt: instant.nullable(),
})
export type Passkey = z.infer<typeof passkey>

/** How a user can sign in, besides their password. */
const waysIn = z.object({
  passkeys: z.array(passkey),
  /** Null unless their client offers single sign-on. */
  provider: z.object({ name: z.string(), domain: z.string(), isRequired: z.boolean() }).nullable(),
  link: z.object({ account: z.string(), createdAt: instant, lastUsedAt: instant.nullable() }).nullable(),
})
export type WaysIn = z.infer<typeof waysIn>

export const waysInApi = {
  own: endpoint({
    method: 'GET',
    path: '/account/ways-in',
    summary: "List one's own passkeys and single sign-on link",
    access: 'session',
    input: noInput,
    output: waysIn,
  }),
  unlinkOwn: endpoint({
    method: 'DELETE',
    path: '/account/single-sign-on',
    summary: "Remove one's own single sign-on link, ending the other sessions that it began",
    access: 'user',
    input: noInput,
    output: noOutput,
  }),
  ofUser: endpoint({
    method: 'GET',
    path: '/user/{userId}/ways-in',
    summary: "List a user's passkeys and single sign-on link",
    access: 'USER_READ',
    input: z.object({ userId: id }),
    output: waysIn,
  }),
  unlinkUser: endpoint({
    method: 'POST',
    path: '/user/{userId}/remove-single-sign-on',
    summary: "Remove another user's single sign-on link, ending their sessions",
    access: 'USER_EDIT',
    input: z.object({ userId: id }),
    output: noOutput,
  }),
  removePasskeysOfUser: endpoint({
    method: 'POST',
    path: '/user/{userId}/remove-passkeys',
    summary: "Remove all of another user's passkeys, ending their sessions",
    access: 'USER_EDIT',
    input: z.object({ userId: id }),
    output: noOutput,
  }),
}

const encoded = z.string().regex(/^[\w-]+$/, 'Not base64url')
const credentialId = encoded.max(1400)

/** For the browser, in WebAuthn's JSON form. */
const options = z.looseObject({ challenge: z.string() })

export const passkeyApi = {
  site: endpoint({
    method: 'GET',
    path: '/authentication/passkey/site',
    summary: 'Say at which origin passkeys work. There is none while Lintel is known only by an IP address',
    access: 'public',
    input: noInput,
    output: z.object({ origin: z.string().nullable() }),
  }),
  beginSignIn: endpoint({
    method: 'POST',
    path: '/authentication/passkey/begin',
    summary: 'Get a challenge for signing in with a passkey',
    access: 'public',
    input: noInput,
    output: options,
    rateLimit: 120,
  }),
  signIn: endpoint({
    method: 'POST',
    path: '/authentication/passkey/finish',
    summary: "Sign in with a passkey's answer to a challenge",
    access: 'public',
    input: z.object({
      id: credentialId,
      response: z.object({
        clientDataJSON: encoded.max(4000),
        authenticatorData: encoded.max(4000),
        signature: encoded.max(4000),
        userHandle: encoded.max(100),
      }),
    }),
    output: signedIn,
    rateLimit: 120,
  }),
  beginAdding: endpoint({
    method: 'POST',
    path: '/account/passkey/begin',
    summary: "Get a challenge for adding a passkey to one's own account. It is good for this session alone",
    access: 'user',
    input: z.strictObject({ name, currentPassword: password }),
    output: options,
    rateLimit: 30,
  }),
  add: endpoint({
    method: 'POST',
    path: '/account/passkey',
    summary: 'Add the passkey that was made in answer to a challenge',
    access: 'user',
    input: z.object({
      id: credentialId,
      response: z.object({ clientDataJSON: encoded.max(4000), attestationObject: encoded.max(16_000) }),
    }),
    output: passkey,
    status: 201,
    rateLimit: 30,
  }),
  rename: endpoint({
    method: 'PATCH',
    path: '/account/passkey/{passkeyId}',
    summary: "Rename one of one's own passkeys",
    access: 'user',
    input: z.strictObject({ passkeyId: id, name }),
    output: passkey,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/account/passkey/{passkeyId}',
    summary: "Remove one of one's own passkeys, ending the other sessions that it began",
    access: 'user',
    input: z.object({ passkeyId: id }),
    output: noOutput,
  }),
}
