import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { MOVING } from '#contracts/households.ts'
import { personApi } from '#contracts/people.ts'
import type { upsertApi } from '#contracts/upserts.ts'
import { createPerson, updatePerson } from '#modules/people/index.ts'
import { type AreaRow, referencedArea } from '#modules/sites/index.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import { requirePermission } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { person } from '#schema/people.ts'
import { areaNamedBy, asNew } from './by-external-id.ts'
import { occupy } from './occupy.ts'

async function areasNamedBy(context: Context, externalIds: readonly string[]): Promise<AreaRow[]> {
  for (const permission of MOVING) requirePermission(context.actor, permission)
  const rows: AreaRow[] = []
  for (const externalId of new Set(externalIds)) {
    const row = await areaNamedBy(context, externalId, 'areaExternalIds')
    await referencedArea(context, row.areaId, 'canHaveTokens', 'areaExternalIds')
    rows.push(row)
  }
  return rows
}

export async function upsertPerson(
  context: Context,
  { areaExternalIds, ...fields }: ParsedInputOf<typeof upsertApi.person>,
): Promise<{ personId: string; wasCreated: boolean }> {
  // Who is the last to leave a home depends on the others, so upserts go one at a time.
  await takeTurn(context, 'upsert-person')
  const wanted = areaExternalIds && (await areasNamedBy(context, areaExternalIds))
  const [found] = await context.db.select().from(person).where(eq(person.externalId, fields.externalId))
  const defaults = { customValues: {}, siteId: wanted?.[0]?.siteId }
  const row = found
    ? await updatePerson(context, { ...fields, personId: found.personId })
    : await createPerson(context, asNew(personApi.create.input, { ...defaults, ...fields }))
  if (wanted) await occupy(context, row, wanted)
  return { personId: row.personId, wasCreated: !found }
}
