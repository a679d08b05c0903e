import * as openId from 'openid-client'
import { SECOND_MS } from '#platform/clock.ts'
import { guardedFetch, vetAddress } from '#platform/outbound/guarded-fetch.ts'
import type { Platform } from '#platform/platform.ts'
import type { ProviderRow } from '../providers.ts'
import { faultOf, ProviderFault } from './faults.ts'

const TIMEOUT_SECONDS = 10

/** The only addresses in a discovery document that Lintel calls, or sends a browser to. */
const USED_ADDRESSES = ['authorization_endpoint', 'token_endpoint', 'jwks_uri'] as const

const inTime = (): AbortSignal => AbortSignal.timeout(TIMEOUT_SECONDS * SECOND_MS)

export function fetchFromProvider(
  { hostGuard }: Platform,
  url: string,
  { method, headers, body }: Partial<openId.CustomFetchOptions> = {},
): Promise<Response> {
  return guardedFetch(hostGuard, new URL(url), {
    method,
    headers,
    body: body instanceof URLSearchParams ? body.toString() : undefined,
    signal: inTime(),
  })
}

/** Providers disagree on how a secret is escaped in the header, so it goes in the body wherever that is allowed. */
function withSecret(secret: string): openId.ClientAuth {
  return (server, ...rest) => {
    const takesBody = [server.token_endpoint_auth_methods_supported].flat().includes('client_secret_post')
    const method = takesBody ? openId.ClientSecretPost : openId.ClientSecretBasic
    method(secret)(server, ...rest)
  }
}

function wrongIssuer(claimed: unknown): ProviderFault {
  const named = typeof claimed === 'string' && /^https?:\/\/[!-~]{1,300}$/.test(claimed)
  return new ProviderFault(
    `The issuer must be exactly as the provider gives it${named ? `: ${claimed}` : ''}`,
  )
}

async function discover(platform: Platform, provider: ProviderRow): Promise<openId.Configuration> {
  const authenticate = withSecret(platform.secrets.open(provider.clientSecret))
  try {
    return await openId.discovery(new URL(provider.issuer), provider.clientIdentifier, {}, authenticate, {
      [openId.customFetch]: (url, options) => fetchFromProvider(platform, url, options),
      // The guard decides where plain HTTP will do. Signatures are checked, so as not to rest on TLS alone.
      // oxlint-disable-next-line typescript/no-deprecated
      execute: [openId.allowInsecureRequests, openId.enableNonRepudiationChecks],
    })
  } catch (error) {
    const { attribute, body } = ((error as Error).cause ?? {}) as {
      attribute?: string
      body?: { issuer?: unknown }
    }
    throw attribute === 'issuer' ? wrongIssuer(body?.issuer) : faultOf(error)
  }
}

/** Reads the provider's discovery document afresh, and refuses one that leads anywhere that a user may not name. */
export async function connect(platform: Platform, provider: ProviderRow): Promise<openId.Configuration> {
  const connection = await discover(platform, provider)
  const metadata = connection.serverMetadata()
  // The library makes an exception for addresses that Microsoft shares among all its tenants.
  if (new URL(metadata.issuer).href !== new URL(provider.issuer).href) throw wrongIssuer(metadata.issuer)

  for (const key of USED_ADDRESSES) {
    const address = metadata[key]
    if (typeof address !== 'string' || !URL.canParse(address)) {
      throw new ProviderFault(`The provider's discovery document has no ${key}`)
    }
    await vetAddress(platform.hostGuard, new URL(address), inTime()).catch((error: unknown) => {
      throw new ProviderFault(`The provider's ${key} cannot be used. ${faultOf(error).message}`)
    })
  }
  return connection
}
