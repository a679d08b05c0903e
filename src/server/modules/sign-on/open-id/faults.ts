import { AuthorizationResponseError, ResponseBodyError, WWWAuthenticateChallengeError } from 'openid-client'
import { Refused } from '#platform/errors.ts'
import { BarredHost } from '#platform/outbound/host-guard.ts'

/** Something that the provider did, or failed to do. Its message quotes no free text of the provider's. */
export class ProviderFault extends Refused {
  constructor(message: string) {
    super(409, message)
  }
}

const WRONG_CREDENTIALS = 'The provider refused the client ID or the client secret'

const BY_CODE: [RegExp, string][] = [
  [/^(ENOTFOUND|EAI_AGAIN)$/, "The provider's host name could not be found"],
  [/^(ECONN|EHOSTUNREACH|ENETUNREACH|EPIPE)/, "The provider's host did not take the connection"],
  [/^(ETIMEDOUT|ABORT_ERR|OAUTH_TIMEOUT|OAUTH_ABORT)$/, 'The provider did not answer in time'],
  [
    /CERT|^ERR_TLS|^ERR_SSL|^EPROTO$|^UNABLE_TO_/,
    "The provider's certificate is not one that this server trusts",
  ],
  [/^OAUTH_(RESPONSE_IS_NOT_JSON|PARSE_ERROR)$/, "The provider's answer was not JSON"],
  [/^OAUTH_JWT_TIMESTAMP/, "The provider's token is out of date. Its clock or this server's may be wrong"],
  [/^OAUTH_JWT_CLAIM/, "The provider's token was not made for this sign-in"],
]

function causesOf(error: unknown): unknown[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [error]
}

/** OAuth's own word for why the provider refused, if it did. */
export function refusalIn(error: unknown): string | undefined {
  if (error instanceof WWWAuthenticateChallengeError) return 'invalid_client'
  if (!(error instanceof ResponseBodyError || error instanceof AuthorizationResponseError)) return undefined
  return /^\w{1,40}$/.test(error.error) ? error.error : 'unknown'
}

function describe(error: unknown): string {
  const refusal = refusalIn(error)
  if (refusal === 'invalid_client') return WRONG_CREDENTIALS
  if (refusal === 'access_denied') return 'Signing in was cancelled, or the provider did not allow it'
  if (refusal) return `The provider refused, saying ${refusal}`

  const causes = causesOf(error)
  const known = causes.find((cause) => cause instanceof BarredHost || cause instanceof ProviderFault)
  if (known) return known.message
  const status = causes.find((cause) => cause instanceof Response)?.status ?? 200
  if (status >= 300 && status < 400)
    return 'The provider answered with a redirect, which Lintel does not follow'
  if (status !== 200) return `The provider answered with status ${status}`

  const codes = causes.flatMap((cause) => {
    if (!(cause instanceof Error)) return []
    return cause.name === 'TimeoutError' ? 'ETIMEDOUT' : ((cause as NodeJS.ErrnoException).code ?? [])
  })
  const found = BY_CODE.find(([pattern]) => codes.some((code) => pattern.test(code)))
  return found?.[1] ?? "The provider's answer did not pass OpenID Connect's checks"
}

export function faultOf(error: unknown): ProviderFault {
  return new ProviderFault(describe(error))
}
