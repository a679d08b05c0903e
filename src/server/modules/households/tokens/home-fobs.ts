import { and, eq, ne, sql } from 'drizzle-orm'
import { AREA_SEPARATOR } from '#contracts/areas.ts'
import { blockApi, type HomeFob } from '#contracts/blocks.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { isWithinArea } from '#modules/sites/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { searchIn } from '#platform/records/list.ts'
import { findRow } from '#platform/records/references.ts'
import { activation } from '#schema/activations.ts'
import { fob } from '#schema/credentials.ts'
import { area } from '#schema/sites.ts'

export async function listHomeFobs(
  work: ClientWork,
  { areaId, issuedAt, query, page, per_page, sort }: ParsedInputOf<typeof blockApi.homeFobs>,
): Promise<Page<HomeFob>> {
  const top = await findRow(work, area, areaId)
  const direction = sql.raw(sort.startsWith('-') ? 'desc' : 'asc')
  const found = work.db
    .select({
      fobId: fob.fobId,
      areaId: area.areaId,
      fullName: area.fullName,
      reference: fob.reference,
      keycode: fob.keycode,
    })
    .from(activation)
    .innerJoin(fob, eq(fob.fobId, activation.fobId))
    .innerJoin(area, eq(area.areaId, activation.areaId))
    .where(
      and(
        activation.isPrimary,
        ne(fob.kind, 'phone'),
        isWithinArea(activation.areaId, areaId),
        issuedAt ? eq(activation.dateAdded, issuedAt) : undefined,
        searchIn(query, area.name, fob.searchText),
      ),
    )
  const totalCount = await work.db.$count(found.as('found'))
  const rows = await found
    .orderBy(sql`${naturalOrder(area.fullName)} ${direction}`, naturalOrder(fob.name), fob.fobId)
    .limit(per_page)
    .offset((page - 1) * per_page)
  const datums = rows.map(({ fullName, ...row }) => ({
    ...row,
    areaName: fullName.slice(top.fullName.length + AREA_SEPARATOR.length) || top.name,
  }))
  return { datums, totalCount }
}

export const exportHomeFobs = handleExport(blockApi.homeFobs, listHomeFobs, {
  title: 'Fobs by area',
  entity: 'fob',
  columns: { Area: (it) => it.areaName, Reference: (it) => it.reference, Keycode: (it) => it.keycode },
})
