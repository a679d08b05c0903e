import { and, eq, isNotNull, ne, type SQL } from 'drizzle-orm'
import { RETURN_PATH } from '#contracts/sign-on.ts'
import type { ClientWork, Db } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { client } from '#schema/clients.ts'
import { identityProvider } from '#schema/sign-on.ts'

export type ProviderRow = typeof identityProvider.$inferSelect
/** A provider's settings, as they were when something was begun. */
export type ProviderEdition = Pick<ProviderRow, 'identityProviderId' | 'version'>

export const providers = new RecordStore(identityProvider, {
  label: (row) => row.name,
  secret: ['clientSecret'],
})

export const redirectAddressOf = (platform: Platform): string => platform.publicUrl() + RETURN_PATH

/** The provider of the client that a condition finds, if it is on and has a domain to be found by. */
export async function findOffered(
  db: Db,
  condition: SQL,
): Promise<{ provider: ProviderRow; client: typeof client.$inferSelect } | undefined> {
  const [found] = await db
    .select({ provider: identityProvider, client })
    .from(identityProvider)
    .innerJoin(client, eq(client.clientId, identityProvider.clientId))
    .where(and(condition, ne(identityProvider.mode, 'off'), isNotNull(client.domain)))
  return found
}

/** Keeps the settings as they are until the commit. What was begun under others proves nothing. */
export async function holdProvider(
  { db }: Pick<ClientWork, 'db'>,
  { identityProviderId, version }: ProviderEdition,
): Promise<ProviderRow> {
  const [row] = await db
    .select()
    .from(identityProvider)
    .where(
      and(eq(identityProvider.identityProviderId, identityProviderId), eq(identityProvider.version, version)),
    )
    .for('share')
  if (!row) throw conflict('The settings of single sign-on have just changed. Start again')
  return row
}
