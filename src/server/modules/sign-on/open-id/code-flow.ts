import * as openId from 'openid-client'
import { name, text } from '#contracts/core/fields.ts'
import type { Platform } from '#platform/platform.ts'
import { randomToken } from '#platform/secrets.ts'
import { type ProviderRow, redirectAddressOf } from '../providers.ts'
import { connect } from './connect.ts'
import { faultOf, ProviderFault } from './faults.ts'

/** What the provider's answer must match. */
export interface Expected {
  redirectAddress: string
  state: string
  nonce: string
  verifier: string
}

export interface ProvedIdentity {
  issuer: string
  subject: string
  /** For people to know it by. */
  account: string
}

/** With `afresh`, the provider asks who they are even if someone is signed in there. */
export async function askProvider(
  platform: Platform,
  provider: ProviderRow,
  { afresh }: { afresh: boolean },
): Promise<{ url: string; expected: Expected }> {
  const [state, nonce, verifier] = [randomToken(), randomToken(), randomToken()]
  const redirectAddress = redirectAddressOf(platform)
  const url = openId.buildAuthorizationUrl(await connect(platform, provider), {
    redirect_uri: redirectAddress,
    scope: 'openid email profile',
    state,
    nonce,
    code_challenge: await openId.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    ...(afresh && { prompt: 'login' }),
  })
  return { url: url.href, expected: { redirectAddress, state, nonce, verifier } }
}

export async function hearProvider(
  platform: Platform,
  provider: ProviderRow,
  { redirectAddress, state, nonce, verifier }: Expected,
  query: URLSearchParams,
): Promise<ProvedIdentity> {
  const connection = await connect(platform, provider)
  const returnedTo = new URL(`${redirectAddress}?${query.toString()}`)
  const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier }
  const tokens = await openId
    .authorizationCodeGrant(connection, returnedTo, checks)
    .catch((error: unknown) => {
      throw faultOf(error)
    })

  const claims = tokens.claims()
  if (!claims || !text.min(1).max(255).safeParse(claims.sub).success) {
    throw new ProviderFault('The provider did not say who you are')
  }
  const names = [claims.email, claims.preferred_username, claims.name].map((it) => name.safeParse(it).data)
  return { issuer: claims.iss, subject: claims.sub, account: names.find(Boolean) ?? claims.sub }
}
