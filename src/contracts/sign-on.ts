import * as z from 'zod'
import { isEmailDomain } from '#domain/accounts/client-settings.ts'
import { SIGN_ON_MODES } from '#domain/accounts/sign-in.ts'
import { authenticationApi, password } from './authentication.ts'
import { endpoint, noInput, noOutput } from './core/endpoint.ts'
import { clearable, name, text, version } from './core/fields.ts'

/** The page to which a provider sends the browser back. */
export const RETURN_PATH = '/single-sign-on'
export const DISCOVERY_PATH = '/.well-known/openid-configuration'

function isIssuer(value: string): boolean {
  if (!/^https?:\/\/[^\s?#]+$/i.test(value) || !URL.canParse(value)) return false
  const url = new URL(value)
  return url.username === '' && url.password === '' && !url.pathname.includes('/.well-known/')
}

/** Providers show the address of their discovery document as often as the issuer itself. */
const issuer = text
  .min(1)
  .max(500)
  .overwrite((value) => (value.endsWith(DISCOVERY_PATH) ? value.slice(0, -DISCOVERY_PATH.length) : value))
  .refine(isIssuer, 'Issuer must be an address such as https://login.example.org, with no ? or # part')

const domain = name.toLowerCase().refine(isEmailDomain, 'Not a valid e-mail address or domain')

/** Browsers read a backslash as a slash, and drop tabs and line breaks. */
const ownPath = z
  .string()
  .max(2000)
  .regex(/^\/(?!\/)[!-[\]-~]*$/, 'The page to return to must be a path on this site')

const settings = z.object({
  /** To be registered with the provider. */
  redirectAddress: z.string(),
  /** The client's own. Without one, single sign-on is neither offered nor required. */
  domain: z.string().nullable(),
  provider: z
    .object({
      identityProviderId: z.string(),
      name: z.string(),
      issuer: z.string(),
      clientIdentifier: z.string(),
      mode: z.enum(SIGN_ON_MODES),
      version: z.int(),
    })
    .nullable(),
  /** Of the users who can sign in. */
  users: z.object({ linked: z.int(), unlinked: z.int() }),
  can: z.object({ edit: z.boolean() }),
})
export type SignOnSettings = z.infer<typeof settings>

const finding = z.object({ subject: z.string(), isGood: z.boolean(), detail: z.string() })
export type Finding = z.infer<typeof finding>

export const signOnSettingsApi = {
  get: endpoint({
    method: 'GET',
    path: '/single-sign-on',
    summary: "Read the client's single sign-on settings, without the secret",
    access: 'CLIENT_MANAGEOWN',
    input: noInput,
    output: settings,
  }),
  save: endpoint({
    method: 'PUT',
    path: '/single-sign-on',
    summary:
      "Set the client's OpenID provider, as one of its administrators. A new issuer or client identifier removes every link",
    access: 'CLIENT_MANAGEOWN',
    input: z.strictObject({
      name,
      issuer,
      clientIdentifier: name,
      /** Left out, it stays as it is, unless the issuer or the client identifier changes. */
      clientSecret: clearable(text.min(1).max(1000)),
      mode: z.enum(SIGN_ON_MODES).default('optional'),
      version,
    }),
    output: settings,
  }),
  check: endpoint({
    method: 'POST',
    path: '/single-sign-on/check',
    summary: 'Try the saved settings against the provider, and say what is wrong',
    access: 'CLIENT_MANAGEOWN',
    input: noInput,
    output: z.array(finding),
    rateLimit: 20,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/single-sign-on',
    summary: "Remove the client's provider and every link to it, as one of its administrators",
    access: 'CLIENT_MANAGEOWN',
    input: noInput,
    output: noOutput,
  }),
}

/** The browser goes to `url`, and comes back to `origin`. It is also given a cookie, without which it cannot finish. */
const departure = z.object({ url: z.string(), origin: z.string() })
export type Departure = z.infer<typeof departure>

const offer = z.object({ name: z.string(), clientName: z.string(), host: z.string() })
export type Offer = z.infer<typeof offer>

const arrival = authenticationApi.requestToken.output.extend({ next: z.string() })
export type Arrival = z.infer<typeof arrival>

export const signOnApi = {
  offer: endpoint({
    method: 'POST',
    path: '/authentication/single-sign-on/offer',
    summary: "Say which single sign-on an e-mail domain has. It looks at nobody's account",
    access: 'public',
    input: z.strictObject({ domain }),
    output: z.object({ offer: offer.nullable() }),
    rateLimit: 120,
  }),
  begin: endpoint({
    method: 'POST',
    path: '/authentication/single-sign-on/begin',
    summary: "Begin to sign in through a domain's provider",
    access: 'public',
    input: z.strictObject({ domain, next: ownPath.default('/') }),
    output: departure,
    rateLimit: 120,
  }),
  beginLink: endpoint({
    method: 'POST',
    path: '/account/single-sign-on/begin',
    summary: "Begin to link one's own account to an account at the client's provider",
    access: 'session',
    input: z.strictObject({ currentPassword: password, next: ownPath.default('/') }),
    output: departure,
    rateLimit: 20,
  }),
  finish: endpoint({
    method: 'POST',
    path: '/authentication/single-sign-on/finish',
    summary: 'Finish signing in or linking, with the query that the provider sent the browser back with',
    access: 'public',
    input: z.strictObject({ query: z.string().min(1).max(16_000) }),
    output: arrival,
    rateLimit: 120,
  }),
  secondStep: endpoint({
    method: 'POST',
    path: '/authentication/single-sign-on/second-step',
    summary: 'Give the PIN that finishing asked for. Without one, a new one-time PIN is sent',
    access: 'public',
    input: z.strictObject({ pin: clearable(name) }),
    output: arrival,
    rateLimit: 120,
  }),
}
