import { countDistinct, eq } from 'drizzle-orm'
import pluralize from 'pluralize'
import type { partApi } from '#contracts/catalogue.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Usage } from '#contracts/core/fields.ts'
import { UNIT_NOUNS } from '#domain/shop/parts.ts'
import { inProvider, type StaffWork } from '#modules/identity/index.ts'
import { conflict, invalid, only } from '#platform/errors.ts'
import { discardFile } from '#platform/files/files.ts'
import { partCategory, partNumber } from '#schema/catalogue.ts'
import { shopOrderItem } from '#schema/shop-orders.ts'
import { ProviderStore } from './provider-store.ts'
import { readPart } from './read-parts.ts'

type Key = { partNumberId: string }

export const parts = new ProviderStore(partNumber, 'part', {
  property: 'code',
  message: 'Code is already used by another part',
})

async function checkCategory({ db }: StaffWork, id: string | null | undefined): Promise<void> {
  if (!id) return
  const found = await db.select().from(partCategory).where(eq(partCategory.partCategoryId, id)).for('share')
  if (found.length === 0) throw invalid('partCategoryId', 'Category not found')
}

export async function createPart(work: StaffWork, input: ParsedInputOf<typeof partApi.create>): Promise<Key> {
  const { kind, deviceType, units } = input
  if (kind === 'hardware' && !deviceType) throw invalid('deviceType', 'Type of device is required')
  if (kind !== 'hardware' && deviceType) throw invalid('deviceType', 'Only hardware has a type of device')
  if (units !== 1 && !UNIT_NOUNS[kind]) throw invalid('units', 'Only fobs, credits and hosting come in packs')
  await checkCategory(work, input.partCategoryId)
  return parts.insert(work, input)
}

export async function updatePart(
  work: StaffWork,
  { partNumberId, version, ...changes }: ParsedInputOf<typeof partApi.update>,
): Promise<Key> {
  const before = await parts.lock(work, partNumberId, version)
  await checkCategory(work, changes.partCategoryId)
  return parts.update(work, before, changes)
}

export async function usageOfPart(work: StaffWork, key: Key): Promise<Usage> {
  await readPart(work, key)
  const { count } = only(
    await work.db
      .select({ count: countDistinct(shopOrderItem.shopOrderId) })
      .from(shopOrderItem)
      .where(eq(shopOrderItem.partNumberId, key.partNumberId)),
  )
  return { uses: count > 0 ? [{ what: pluralize('order', count), count }] : [] }
}

export async function deletePart(work: StaffWork, key: Key): Promise<void> {
  const row = await parts.lock(work, key.partNumberId)
  const { uses } = await usageOfPart(work, key)
  if (uses.length > 0)
    throw conflict(`${row.name} has been ordered, so it cannot be deleted. Withdraw it instead`)
  await parts.remove(work, row)
  const { pictureId } = row
  if (pictureId) await inProvider(work, (provider) => discardFile(provider, pictureId))
}
