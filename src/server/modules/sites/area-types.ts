import { randomUUID } from 'node:crypto'
import type { AreaType, areaTypeApi } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { areaType } from '#schema/sites.ts'

type DefaultName = 'Site' | 'Block' | 'Floor' | 'Flat' | 'Room' | 'Parking bay'

const DEFAULTS: { name: DefaultName; holds: DefaultName[] }[] = [
  { name: 'Site', holds: ['Block', 'Floor', 'Flat', 'Room', 'Parking bay'] },
  { name: 'Block', holds: ['Block', 'Floor', 'Flat', 'Room', 'Parking bay'] },
  { name: 'Floor', holds: ['Flat', 'Room', 'Parking bay'] },
  { name: 'Flat', holds: ['Room'] },
  { name: 'Room', holds: [] },
  { name: 'Parking bay', holds: [] },
]

export async function createDefaultAreaTypes({ db, clientId, now }: ClientWork): Promise<void> {
  const types = DEFAULTS.map((type) => ({ ...type, areaTypeId: randomUUID() }))
  await db.insert(areaType).values(
    types.map(({ areaTypeId, name, holds }, position) => ({
      areaTypeId,
      clientId,
      name,
      position,
      canBePrimary: name === 'Site',
      canHaveDoors: true,
      canHaveTokens: true,
      subAreaTypeIds: types.filter((other) => holds.includes(other.name)).map((other) => other.areaTypeId),
      createdAt: now,
    })),
  )
}

export function listAreaTypes(
  { db }: ClientWork,
  query: ParsedInputOf<typeof areaTypeApi.list>,
): Promise<Page<AreaType>> {
  const { areaTypeId, name, canBePrimary, canHaveDoors, canHaveTokens, subAreaTypeIds } = areaType
  return listPage(db, query, {
    select: db
      .select({ areaTypeId, name, canBePrimary, canHaveDoors, canHaveTokens, subAreaTypeIds })
      .from(areaType)
      .$dynamic(),
    table: areaType,
    filters: [searchIn(query.query, name)],
    sorts: { position: areaType.position, name: naturalOrder(name) },
    id: areaTypeId,
  })
}
