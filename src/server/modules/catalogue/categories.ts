import { eq, getTableColumns, sql } from 'drizzle-orm'
import pluralize from 'pluralize'
import { type PartCategory, partCategoryApi } from '#contracts/catalogue.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { StaffWork } from '#modules/identity/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { Work } from '#platform/database/work.ts'
import { conflict, notFound } from '#platform/errors.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { partCategory } from '#schema/catalogue.ts'
import { ProviderStore } from './provider-store.ts'

type Key = { partCategoryId: string }

const categories = new ProviderStore(partCategory, 'category', {
  property: 'name',
  message: 'Name is already used by another category',
})

const PART_COUNT = sql<number>`(select count(*)::int from part_number
  where part_number.part_category_id = part_category.part_category_id)`

export function listCategories(
  { db }: Work,
  query: ParsedInputOf<typeof partCategoryApi.list> & Partial<Key>,
): Promise<Page<PartCategory>> {
  const { partCategoryId, name } = partCategory
  return listPage(db, query, {
    select: db
      .select({ ...getTableColumns(partCategory), partCount: PART_COUNT })
      .from(partCategory)
      .$dynamic(),
    table: partCategory,
    filters: [searchIn(query.query, name), query.partCategoryId && eq(partCategoryId, query.partCategoryId)],
    sorts: { name: naturalOrder(name) },
    id: partCategoryId,
  })
}

export async function readCategory(work: Work, { partCategoryId }: Key): Promise<PartCategory> {
  const { datums } = await listCategories(work, { ...partCategoryApi.list.input.parse({}), partCategoryId })
  if (!datums[0]) throw notFound('category')
  return datums[0]
}

export async function createCategory(work: StaffWork, input: { name: string }): Promise<PartCategory> {
  return readCategory(work, await categories.insert(work, input))
}

export async function renameCategory(
  work: StaffWork,
  { partCategoryId, version, name }: ParsedInputOf<typeof partCategoryApi.update>,
): Promise<PartCategory> {
  const before = await categories.lock(work, partCategoryId, version)
  return readCategory(work, await categories.update(work, before, { name }))
}

export async function deleteCategory(work: StaffWork, key: Key): Promise<void> {
  const row = await categories.lock(work, key.partCategoryId)
  const { partCount } = await readCategory(work, key)
  if (partCount > 0)
    throw conflict(`${row.name} cannot be deleted, as it is used by ${pluralize('part', partCount, true)}`)
  await categories.remove(work, row)
}
