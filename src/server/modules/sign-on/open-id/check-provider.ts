import * as openId from 'openid-client'
import type { Finding } from '#contracts/sign-on.ts'
import type { Platform } from '#platform/platform.ts'
import { randomToken } from '#platform/secrets.ts'
import { type ProviderRow, redirectAddressOf } from '../providers.ts'
import { connect, fetchFromProvider } from './connect.ts'
import { faultOf, ProviderFault, refusalIn } from './faults.ts'

/** Says what is good, or throws what is not. */
type Check = (connection: openId.Configuration, platform: Platform) => Promise<string>

/** Many providers leave a list out, and do what it would have listed. */
const rulesOut = (listed: unknown, wanted: RegExp): boolean =>
  Array.isArray(listed) && !listed.some((item) => wanted.test(String(item)))

const checkFlow: Check = async (connection) => {
  const metadata = connection.serverMetadata()
  const lacks = [
    rulesOut(metadata.response_types_supported, /^code$/) && 'the authorisation code flow',
    rulesOut(metadata.code_challenge_methods_supported, /^S256$/) && 'PKCE with S256',
    rulesOut(metadata.token_endpoint_auth_methods_supported, /^client_secret_(basic|post)$/) &&
      'client secrets',
    rulesOut(metadata.id_token_signing_alg_values_supported, /^(RS|PS|ES|Ed)/) &&
      'tokens signed with a private key',
  ].filter(Boolean)
  if (lacks.length > 0) throw new ProviderFault(`The provider does not offer ${lacks.join(', or ')}`)
  return 'The provider offers the authorisation code flow'
}

const checkKeys: Check = async (connection, platform) => {
  const reply = await fetchFromProvider(platform, connection.serverMetadata().jwks_uri ?? '')
  const { keys } = ((await reply.json().catch(() => null)) ?? {}) as { keys?: unknown }
  if (!Array.isArray(keys) || keys.length === 0)
    throw new ProviderFault('The provider publishes no signing keys')
  return 'The provider publishes its signing keys'
}

/** A provider finds fault with a made-up code only once it knows who is asking. */
const checkCredentials: Check = async (connection, platform) => {
  const madeUp = {
    code: randomToken(),
    code_verifier: randomToken(),
    redirect_uri: redirectAddressOf(platform),
  }
  await openId.genericGrantRequest(connection, 'authorization_code', madeUp).catch((error: unknown) => {
    if (refusalIn(error) !== 'invalid_grant') throw error
  })
  return 'The provider did not refuse the client ID or the client secret'
}

const CHECKS = {
  'Sign-in method': checkFlow,
  'Signing keys': checkKeys,
  'Client ID and secret': checkCredentials,
}

const failed = (subject: string, error: unknown): Finding => ({
  subject,
  isGood: false,
  detail: faultOf(error).message,
})

export async function checkProvider(platform: Platform, provider: ProviderRow): Promise<Finding[]> {
  let connection: openId.Configuration
  try {
    connection = await connect(platform, provider)
  } catch (error) {
    return [failed('Issuer', error)]
  }
  const findings = Object.entries(CHECKS).map(([subject, check]) =>
    check(connection, platform).then(
      (detail) => ({ subject, isGood: true, detail }),
      (error: unknown) => failed(subject, error),
    ),
  )
  const discovered = { subject: 'Issuer', isGood: true, detail: 'Its discovery document was read' }
  return [discovered, ...(await Promise.all(findings))]
}
