import { randomUUID } from 'node:crypto'
import { or } from 'drizzle-orm'
import type { Author, OpenWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import type { Manifest } from '#platform/platform.ts'
import { client } from '#schema/clients.ts'
import { feature } from '#schema/features.ts'
import { IN_USE } from './client-store.ts'

type NewClient = Omit<typeof client.$inferInsert, 'clientId'>

/** Creates a client with everything that the modules give a new one, and returns its id. */
export function createClient(
  work: OpenWork,
  manifests: readonly Manifest[],
  author: Author,
  values: NewClient,
): Promise<string> {
  const clientId = randomUUID()
  return work.withinClient(clientId, author, async (inside) => {
    const defaults = await inside.db
      .select()
      .from(feature)
      .where(or(feature.defaultForAdmin, feature.defaultForOfficeStaff, feature.defaultForEngineer))
    const featureIds = values.featureIds ?? defaults.map(({ featureId }) => featureId)
    const created = await inside.db
      .insert(client)
      .values({ ...values, featureIds, clientId, createdAt: work.now })
      .onConflictDoNothing()
      .returning()
    if (created.length === 0) throw invalid('clientName', IN_USE.name)

    inside.audit({
      entity: 'client',
      action: 'create',
      recordId: clientId,
      label: values.name,
      after: values,
    })
    for (const manifest of manifests) await manifest.defaults?.(inside)
    return clientId
  })
}
