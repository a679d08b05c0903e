import type { Client, clientApi } from '#contracts/clients.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { actorIn, readStandings } from '#modules/identity/index.ts'
import { setManagedService, startSettingUp } from '#modules/relationships/index.ts'
import { Invalid, only } from '#platform/errors.ts'
import { requirePermission } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { isStaff, requireRightsOverFields } from './account-rights.ts'
import { checkFeatures, checkReport } from './client-rules.ts'
import { createClient } from './create-client.ts'
import { readClient } from './read-clients.ts'
import { findClashes } from './uniqueness.ts'

/** Staff add any kind of client. An installer adds a site owner, and sets it up until it hands it over. */
export async function addClient(
  { platform, actor }: WaitingContext,
  input: ParsedInputOf<typeof clientApi.create>,
): Promise<Client> {
  const maker = await actorIn(platform, actor, actor.homeClientId)
  requirePermission(maker, 'CLIENT_ADD')
  // Without it they could not reach what they had made.
  requirePermission(maker, 'CLIENT_READ')
  const { isEngineer, ...apartFromKind } = input
  requireRightsOverFields(maker, isEngineer ? input : apartFromKind)
  const { managedService = false, ...values } = input
  checkReport(values)

  return platform.transactions.acrossClients('related-clients', async (work) => {
    const clashes = await findClashes(work.db, values)
    if (clashes.length > 0) throw new Invalid(clashes)

    const clientId = await createClient(work, platform.manifests, maker, values)
    await work.withinClient(clientId, maker, async (inside) => {
      await checkFeatures(inside, values.featureIds)
      if (isStaff(maker)) await setManagedService(inside, maker.clientId, managedService)
      else await startSettingUp(inside, maker.clientId)
    })
    const standings = await readStandings(work.db, maker.userId, [clientId], new Date(work.now))
    return readClient(work, only([...standings.values()]))
  })
}
