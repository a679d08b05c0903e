import { randomUUID } from 'node:crypto'
import type { ClientWork } from '#platform/database/work.ts'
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
