import { isDeepStrictEqual } from 'node:util'
import { and, eq, ne } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Verdict } from '#contracts/core/fields.ts'
import type { featureApi } from '#contracts/features.ts'
import { inOrder, summarise, withReading } from '#contracts/permission-labels.ts'
import { type Permission, STAFF_PERMISSIONS } from '#contracts/permissions.ts'
import { allOf } from '#domain/words.ts'
import { inProvider, type Standing } from '#modules/identity/index.ts'
import { sameText } from '#platform/database/columns.ts'
import { databaseErrorOf } from '#platform/database/violations.ts'
import type { AuditNote, OpenWork } from '#platform/database/work.ts'
import { conflict, forbidden, invalid, notFound, only } from '#platform/errors.ts'
import { requireVersion } from '#platform/records/edits.ts'
import { feature } from '#schema/features.ts'
import { lackedBy, usageOfFeature } from './read-features.ts'

// A `RecordStore` needs a client, and a feature has none. So its versions and its audit are kept here.

type FeatureRow = typeof feature.$inferSelect
type Writing = OpenWork & { actor: Standing }

const NAME_IN_USE = 'Name is already used by another feature'
const AUDITED = [
  'name',
  'description',
  'permissions',
  'defaultForAdmin',
  'defaultForOfficeStaff',
  'defaultForEngineer',
] as const

function valuesOf(row: FeatureRow, keys: readonly (keyof FeatureRow)[] = AUDITED): Record<string, unknown> {
  return Object.fromEntries(keys.map((key) => [key, row[key]]))
}

function audit(
  work: Writing,
  row: FeatureRow,
  note: Pick<AuditNote, 'action' | 'before' | 'after'>,
): Promise<void> {
  return inProvider(work, async (provider) => {
    provider.audit({ entity: 'feature', recordId: row.featureId, label: row.name, ...note })
  })
}

async function lockFeature({ db }: Writing, featureId: string, version?: number): Promise<FeatureRow> {
  const [row] = await db.select().from(feature).where(eq(feature.featureId, featureId)).for('no key update')
  if (!row) throw notFound('feature')
  requireVersion(row, version, 'this feature')
  return row
}

async function explainingClash(write: PromiseLike<FeatureRow[]>): Promise<FeatureRow> {
  try {
    return only(await write)
  } catch (error) {
    throw databaseErrorOf(error)?.constraint === 'feature_name_unique' ? invalid('name', NAME_IN_USE) : error
  }
}

function requireHeld(actor: Standing, permissions: readonly Permission[]): void {
  const lacked = lackedBy(actor, permissions)
  if (lacked.length > 0) {
    throw forbidden(`This feature holds rights that you lack: to ${summarise(lacked).join('; ')}`)
  }
}

function checkedPermissions(actor: Standing, wanted: readonly Permission[]): Permission[] {
  if (wanted.some((permission) => STAFF_PERMISSIONS.includes(permission))) {
    throw invalid(
      'permissions',
      "A feature is for clients, so it cannot hold the permissions of the provider's staff",
    )
  }
  const permissions = withReading(wanted)
  requireHeld(actor, permissions)
  return permissions
}

export async function createFeature(
  work: Writing,
  input: ParsedInputOf<typeof featureApi.create>,
): Promise<FeatureRow> {
  const values = {
    ...input,
    permissions: checkedPermissions(work.actor, input.permissions),
    createdAt: work.now,
  }
  const row = await explainingClash(work.db.insert(feature).values(values).returning())
  await audit(work, row, { action: 'create', after: valuesOf(row) })
  return row
}

export async function updateFeature(
  work: Writing,
  { featureId, version, permissions, ...rest }: ParsedInputOf<typeof featureApi.update>,
): Promise<FeatureRow> {
  const before = await lockFeature(work, featureId, version)
  requireHeld(work.actor, before.permissions)
  const isRewritten = permissions && !isDeepStrictEqual(inOrder(permissions), inOrder(before.permissions))
  if (isRewritten && before.builtInKey) {
    throw invalid(
      'permissions',
      'A built-in feature keeps its permissions. Add a feature of your own instead',
    )
  }
  const changes = {
    ...rest,
    permissions: isRewritten ? checkedPermissions(work.actor, permissions) : undefined,
  }
  const keys = AUDITED.filter(
    (key) => changes[key] !== undefined && !isDeepStrictEqual(changes[key], before[key]),
  )
  if (keys.length === 0) return before

  const after = await explainingClash(
    work.db
      .update(feature)
      .set({ ...changes, version: before.version + 1 })
      .where(eq(feature.featureId, featureId))
      .returning(),
  )
  await audit(work, after, { action: 'update', before: valuesOf(before, keys), after: valuesOf(after, keys) })
  return after
}

export async function deleteFeature(work: Writing, { featureId }: { featureId: string }): Promise<void> {
  const row = await lockFeature(work, featureId)
  if (row.builtInKey) throw conflict(`${row.name} is built in, so it cannot be deleted`)
  const { uses } = await usageOfFeature(work, { featureId })
  if (uses.length > 0) {
    const list = allOf(uses.map(({ count, what }) => `${count} ${what}`))
    throw conflict(`${row.name} cannot be deleted, as it is used by ${list}`)
  }
  await work.db.delete(feature).where(eq(feature.featureId, featureId))
  await audit(work, row, { action: 'delete', before: valuesOf(row) })
}

export async function validateFeatureName(
  { db }: Writing,
  { name, featureId }: ParsedInputOf<typeof featureApi.validateName>,
): Promise<Verdict> {
  const isOther = featureId === undefined ? undefined : ne(feature.featureId, featureId)
  const isTaken = (await db.$count(feature, and(sameText(feature.name, name), isOther))) > 0
  return { valid: !isTaken, message: isTaken ? NAME_IN_USE : null }
}
