import { authenticationApi } from '#contracts/authentication.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type Engineer, engineerApi } from '#contracts/relationships.ts'
import { newInstaller, type Tenant, type TestUser } from './tenant.ts'

export async function switchTo({ api, userId }: TestUser, { clientId }: { clientId: string }): Promise<void> {
  await api.call(authenticationApi.setBrowsingClient, { userId, clientId })
}

/** A new installer, appointed by the owner and already browsing its client. */
export async function appointInstaller(
  owner: Tenant,
  terms: Omit<InputOf<typeof engineerApi.grant>, 'installerId'>,
): Promise<Tenant & { engineer: Engineer }> {
  const installer = await newInstaller(owner.server)
  const engineer = await owner.api.call(engineerApi.grant, { installerId: installer.clientId, ...terms })
  await switchTo(installer, owner)
  return { ...installer, engineer }
}
