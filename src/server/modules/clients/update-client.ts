import { and, eq, isNull, or } from 'drizzle-orm'
import pluralize from 'pluralize'
import { type Client, type clientApi, termFields } from '#contracts/clients.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { setManagedService } from '#modules/relationships/index.ts'
import { invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { relationship } from '#schema/relationships.ts'
import { inAccount, requireEditing, requireRightsOverFields } from './account-rights.ts'
import { checkFeatures, checkReport } from './client-rules.ts'
import { clients } from './client-store.ts'
import { readClient } from './read-clients.ts'

type Update = ParsedInputOf<typeof clientApi.update>

export async function updateClient(context: WaitingContext, input: Update): Promise<Client> {
  const { clientId, version, managedService, ...changes } = input
  const customers = changes.isEngineer === false ? await countCustomers(context, clientId) : 0

  return inAccount(context, clientId, async (work) => {
    const { actor } = work
    requireEditing(actor)
    requireRightsOverFields(actor, input)
    const before = await clients.lock(work, clientId, version)
    if (before.isProvider) refuseTerms(input)
    if (customers > 0) {
      throw invalid(
        'isEngineer',
        `${before.name} is still the installer of ${pluralize('client', customers, true)}`,
      )
    }
    checkReport({ ...before, ...changes })
    await checkFeatures(work, changes.featureIds)

    await clients.update(work, before, changes)
    if (managedService !== undefined) await setManagedService(work, actor.homeClientId, managedService)
    return readClient(work, actor)
  })
}

function refuseTerms(input: Update): void {
  if (input.lockedOutForNonPayment)
    throw invalid('lockedOutForNonPayment', 'The provider cannot be locked out')
  const term = Object.keys(termFields).find((key) => key in input)
  if (term) throw invalid(term, 'This does not apply to the provider')
}

/** The site owners that rely on this client's being an installer. */
function countCustomers({ platform }: WaitingContext, clientId: string): Promise<number> {
  const asInstaller = or(eq(relationship.kind, 'engineer'), relationship.isSettingUp)
  return platform.transactions.readAcrossClients('related-clients', async (db) =>
    db.$count(
      relationship,
      and(eq(relationship.otherClientId, clientId), isNull(relationship.endedAt), asInstaller),
    ),
  )
}
