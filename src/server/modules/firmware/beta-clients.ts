import { and, eq, inArray, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { BetaClient, releaseApi } from '#contracts/firmware-releases.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { Author, OpenWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { firmwareBetaClient as beta, firmwareImage, firmwareUpdate } from '#schema/firmware.ts'
import { IS_OFFERED, lockOffers } from './offers.ts'
import { cancelUpdates, HAS_NOT_BEGUN } from './write-updates.ts'

const NAME = sql<string>`(select name from client where client.client_id = firmware_beta_client.client_id)`

export function listBetaClients(
  { platform }: WaitingContext,
  query: ParsedInputOf<typeof releaseApi.betaClients>,
): Promise<Page<BetaClient>> {
  return platform.transactions.readAcrossClients('staff', (db) =>
    listPage(db, query, {
      select: db
        .select({ clientId: beta.clientId, name: NAME, createdAt: beta.createdAt })
        .from(beta)
        .$dynamic(),
      table: beta,
      filters: [searchIn(query.query, NAME)],
      sorts: { name: naturalOrder(NAME) },
      id: beta.clientId,
    }),
  )
}

/** The change shows in the client's own audit log. */
export async function setBeta(
  open: OpenWork & { actor: Author },
  { clientId, takesBeta }: ParsedInputOf<typeof releaseApi.setBeta>,
): Promise<void> {
  const [found] = await open.db.select().from(client).where(eq(client.clientId, clientId))
  if (!found) throw invalid('clientId', 'Client not found')
  if (found.isProvider) throw invalid('clientId', "The provider's own devices are offered every channel")

  await lockOffers(open)
  await open.withinClient(clientId, open.actor, async (work) => {
    const { db, now: createdAt } = work
    const changed = takesBeta
      ? await db.insert(beta).values({ clientId, createdAt }).onConflictDoNothing().returning()
      : await db.delete(beta).returning()
    if (changed.length === 0) return

    const change = { before: { betaFirmware: !takesBeta }, after: { betaFirmware: takesBeta } }
    work.audit({ entity: 'client', action: 'update', recordId: clientId, label: found.name, ...change })
    const lost = db
      .select({ id: firmwareImage.firmwareImageId })
      .from(firmwareImage)
      .where(sql`not ${IS_OFFERED}`)
    await cancelUpdates(work, and(HAS_NOT_BEGUN, inArray(firmwareUpdate.firmwareImageId, lost)))
  })
}
