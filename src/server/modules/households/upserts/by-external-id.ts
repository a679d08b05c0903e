import { eq } from 'drizzle-orm'
import type * as z from 'zod'
import { check } from '#contracts/core/problems.ts'
import type { AreaRow } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { Invalid, invalid } from '#platform/errors.ts'
import { area } from '#schema/sites.ts'

export async function findArea({ db }: ClientWork, externalId: string): Promise<AreaRow | undefined> {
  const [row] = await db.select().from(area).where(eq(area.externalId, externalId))
  return row
}

/** One beyond the caller's sites gets the same answer as one that does not exist. */
export async function areaNamedBy(work: ClientWork, externalId: string, property: string): Promise<AreaRow> {
  const row = await findArea(work, externalId)
  if (!row) throw invalid(property, `No area has the external ID ${externalId}`)
  return row
}

/** An upsert may leave out whatever a record has already, but a new one needs its required fields. */
export function asNew<Schema extends z.ZodType>(schema: Schema, fields: object): z.output<Schema> {
  const checked = check(schema, fields)
  if (!checked.ok) throw new Invalid(checked.problems)
  return checked.value
}
