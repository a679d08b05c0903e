import { randomUUID } from 'node:crypto'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import { RETURN_PATH, signOnApi, signOnSettingsApi } from '#contracts/sign-on.ts'
import type { RunningServer } from '#server/start-server.ts'
import { Api, type Refusal } from './api.ts'
import { CLIENT, type OpenIdProvider } from './open-id-provider.ts'
import { newTenant, PASSWORD, type Tenant, type TestUser } from './tenant.ts'

/** Nothing is ever sent to the public URL: a `Visitor` stops when it is redirected there. */
export const SIGN_ON_SETTINGS = {
  LINTEL_PUBLIC_URL: 'https://lintel.example',
  LINTEL_ALLOWED_NETWORKS: '127.0.0.1',
}
export const REDIRECT_ADDRESS = SIGN_ON_SETTINGS.LINTEL_PUBLIC_URL + RETURN_PATH

interface SignOnTenant extends Tenant {
  domain: string
  /** What it was set up with. */
  settings: typeof CLIENT & { name: string; issuer: string }
}

export async function newSignOnTenant(
  server: RunningServer,
  { issuer }: Pick<OpenIdProvider, 'issuer'>,
): Promise<SignOnTenant> {
  const domain = `${randomUUID()}.example`
  const tenant = await newTenant(server, { domain })
  const settings = { ...CLIENT, name: 'Work account', issuer }
  await tenant.api.call(signOnSettingsApi.save, settings)
  return { ...tenant, domain, settings }
}

type Answer = Refusal & { token?: string; url?: string }

/** As much of a browser as a visit to a provider needs: its cookies, and following redirects. */
export class Visitor {
  readonly cookies = new Map<string, string>()

  async send(api: Api, endpoint: Endpoint, input: object): Promise<Answer> {
    const { status, body, headers } = await api.send(endpoint, input, { headers: this.#headers() })
    this.#keep(headers)
    return { status, ...(body as object) }
  }

  /** Fills in the provider's form, and returns the query that it is sent back to Lintel with. */
  async visit(start: string | undefined, form: Record<string, string>): Promise<string> {
    let url = new URL(start ?? '')
    for (const { origin } = url; url.origin === origin; ) {
      if (url.pathname.startsWith('/interaction/')) url.search = new URLSearchParams(form).toString()
      const reply = await fetch(url, { redirect: 'manual', headers: this.#headers() })
      this.#keep(reply.headers)
      const location = reply.headers.get('location')
      if (!location) throw new Error(`The provider gave ${reply.status} ${await reply.text()}`)
      url = new URL(location, url)
    }
    return url.search
  }

  /** As far as the way back. */
  async setOut({ url }: RunningServer, domain: string, account: string): Promise<string> {
    return this.visit((await this.send(new Api(url), signOnApi.begin, { domain })).url, { account })
  }

  finish({ url }: Pick<RunningServer, 'url'>, query: string): Promise<Answer> {
    return this.send(new Api(url), signOnApi.finish, { query })
  }

  #headers(): Record<string, string> {
    return { cookie: [...this.cookies].map((pair) => pair.join('=')).join('; ') }
  }

  #keep(headers: Headers): void {
    for (const line of headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(line) ?? []
      this.cookies.set(name, value)
    }
  }
}

export async function linkAccount({ api }: Pick<TestUser, 'api'>, account: string): Promise<Answer> {
  const visitor = new Visitor()
  const { url } = await visitor.send(api, signOnApi.beginLink, { currentPassword: PASSWORD })
  return visitor.finish(api, await visitor.visit(url, { account }))
}

export async function signOn(
  { server, domain }: SignOnTenant,
  account: string,
): Promise<Answer & { api: Api }> {
  const visitor = new Visitor()
  const answer = await visitor.finish(server, await visitor.setOut(server, domain, account))
  return { ...answer, api: new Api(server.url, answer.token) }
}
