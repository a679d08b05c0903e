import { eq, getTableColumns, sql } from 'drizzle-orm'
import { type AreaType, areaTypeApi } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import { rightsOver } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { areaType } from '#schema/sites.ts'

const { clientId: _clientId, position: _position, ...COLUMNS } = getTableColumns(areaType)

const AREA_COUNT = sql<number>`(select count(*)::int from area where area.area_type_id = area_type.area_type_id)`

function selectAreaTypes({ db }: Context) {
  return db
    .select({ ...COLUMNS, areaCount: AREA_COUNT })
    .from(areaType)
    .$dynamic()
}

function present({ actor }: Context, row: Omit<AreaType, 'can'>): AreaType {
  return { ...row, can: rightsOver(actor, 'AREATYPE', null) }
}

export async function listAreaTypes(
  context: Context,
  query: ParsedInputOf<typeof areaTypeApi.list>,
): Promise<Page<AreaType>> {
  const page = await listPage(context.db, query, {
    select: selectAreaTypes(context),
    table: areaType,
    filters: [searchIn(query.query, areaType.name)],
    sorts: { position: areaType.position, name: naturalOrder(areaType.name) },
    id: areaType.areaTypeId,
  })
  return mapPage(page, (row) => present(context, row))
}

export async function readAreaType(
  context: Context,
  { areaTypeId }: { areaTypeId: string },
): Promise<AreaType> {
  const [row] = await selectAreaTypes(context).where(eq(areaType.areaTypeId, areaTypeId))
  if (!row) throw notFound('area type')
  return present(context, row)
}

export const exportAreaTypes = handleExport(areaTypeApi.list, listAreaTypes, {
  title: 'Area types',
  entity: 'area_type',
  columns: {
    Name: (it) => it.name,
    'Can be a site': (it) => it.canBePrimary,
    'Can have doors': (it) => it.canHaveDoors,
    'Can have fobs': (it) => it.canHaveTokens,
    Areas: (it) => it.areaCount,
  },
})
