import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Provider } from 'oidc-provider'

export const CLIENT = { clientIdentifier: 'lintel-tests', clientSecret: 'a secret-with_every.kind+of%mark' }

/** Its own development pages would fetch a font from another host. */
const LOGIN_PAGE = `<!doctype html><html lang="en"><title>Provider</title><link rel="icon" href="data:,">
  <form><label>Account <input name="account"></label><button>Go</button><button name="cancel" value="yes">Cancel</button></form>`

export interface OpenIdProvider {
  issuer: string
  /** The paths that it has been asked for. */
  requests: string[]
  /** The e-mail address that it gives for a subject, where that is not `subject@provider.example`. */
  emails: Map<string, string>
  /** By path, fields to lay over its JSON replies. */
  overrides: Map<string, object>
  stop(): Promise<void>
}

/** `oidc-provider` on loopback. It signs in whoever is named, and everyone has consented. */
export async function startOpenIdProvider(
  redirectAddress: string,
  host = '127.0.0.1',
): Promise<OpenIdProvider> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const issuer = `http://${host}:${(server.address() as AddressInfo).port}`
  const requests: string[] = []
  const emails = new Map<string, string>()
  const overrides = new Map<string, object>()

  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: CLIENT.clientIdentifier,
        client_secret: CLIENT.clientSecret,
        redirect_uris: [redirectAddress],
      },
    ],
    jwks: {
      keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })],
    },
    cookies: { keys: ['for tests'] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    claims: { email: ['email'], profile: ['name'] },
    conformIdTokenClaims: false,
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({ sub, email: emails.get(sub) ?? `${sub}@provider.example` }),
    }),
    renderError(context, out) {
      context.body = out
    },
  })

  async function resultFor(accountId: string) {
    const grant = new provider.Grant({ accountId, clientId: CLIENT.clientIdentifier })
    grant.addOIDCScope('openid email profile')
    return { login: { accountId }, consent: { grantId: await grant.save() } }
  }

  provider.use(async (context, next) => {
    const { path, query, req, res } = context
    requests.push(path)
    if (!path.startsWith('/interaction/')) {
      await next()
      if (overrides.has(path)) context.body = { ...(context.body as object), ...overrides.get(path) }
    } else if (typeof query.account === 'string') {
      const result = query.cancel ? { error: 'access_denied' } : await resultFor(query.account)
      context.redirect(await provider.interactionResult(req, res, result))
    } else context.body = LOGIN_PAGE
  })
  const answer = provider.callback()
  server.on('request', (request, response) => void answer(request, response))

  async function stop(): Promise<void> {
    server.close().closeAllConnections()
    await once(server, 'close')
  }
  return { issuer, requests, emails, overrides, stop }
}
