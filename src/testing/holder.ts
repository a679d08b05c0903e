import { acceptLink } from '#modules/phones/index.ts'
import { Api } from './api.ts'
import { issuePhone } from './phones.ts'
import type { Tenant } from './tenant.ts'

interface TestPhone {
  fobId: string
  /** Calls as the phone. */
  api: Api
}

/** A phone that has accepted a new credential of this person's. */
export async function phoneOf(tenant: Tenant, personId: string): Promise<TestPhone> {
  const { fobId, secret } = await issuePhone(tenant, personId)
  const deviceSecret = await acceptLink(tenant.server.platform, secret, 'Test phone')
  return { fobId, api: new Api(tenant.server.url, deviceSecret) }
}
