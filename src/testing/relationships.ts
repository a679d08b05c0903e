import { authenticationApi } from '#contracts/authentication.ts'
import { clientApi } from '#contracts/clients.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { groupApi } from '#contracts/groups.ts'
import { type Engineer, engineerApi, relationshipApi } from '#contracts/relationships.ts'
import { addSite, newKeycode } from './records.ts'
import { newInstaller, newTenant, type Tenant, type TestUser } from './tenant.ts'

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

/** A new installer, appointed to a new site of the owner's. */
export async function engineerOf(
  owner: Tenant,
  editsDetails = false,
): Promise<Tenant & { relationshipId: string; siteId: string }> {
  const installer = await newInstaller(owner.server)
  const { areaId } = await addSite(owner.api, newKeycode())
  const grant = { installerId: installer.clientId, siteIds: [areaId], editsDetails }
  const { relationshipId } = await owner.api.call(engineerApi.grant, grant)
  return { ...installer, relationshipId, siteId: areaId }
}

/** A new client, let into the owner's as its manager or as a contractor. */
export async function guestOf(
  owner: Tenant,
  kind: 'managing' | 'contractor',
): Promise<Tenant & { relationshipId: string }> {
  const guest = await newTenant(owner.server)
  const { name } = await guest.api.call(clientApi.own)
  const groups = kind === 'contractor' ? [await owner.api.call(groupApi.create, { name: newKeycode() })] : []
  const groupIds = groups.map(({ groupId }) => groupId)
  const { relationshipId } = await owner.api.call(relationshipApi.create, {
    kind,
    clientName: name,
    groupIds,
  })
  return { ...guest, relationshipId }
}
