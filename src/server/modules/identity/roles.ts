import { eq } from 'drizzle-orm'
import type { Permission } from '#contracts/permissions.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { feature } from '#schema/features.ts'
import { role } from '#schema/identity.ts'

export const ADMINISTRATORS = 'Administrators'
export const OFFICE_STAFF = 'Office staff'
const ENGINEERS = 'Engineers'

export const ROLE_NAME_IN_USE = 'Name is already used by another user group'

export const roles = new RecordStore(role, {
  label: (row) => row.name,
  clashes: { role_name_unique: { property: 'name', message: ROLE_NAME_IN_USE } },
})

export async function createRole(work: ClientWork, name: string, permissions: Permission[]): Promise<void> {
  await roles.insert(work, { name, permissions })
}

export async function createDefaultRoles(work: ClientWork): Promise<void> {
  await roles.insert(work, { name: ADMINISTRATORS, isAdministrator: true })
  for (const [name, isDefault] of [
    [OFFICE_STAFF, feature.defaultForOfficeStaff],
    [ENGINEERS, feature.defaultForEngineer],
  ] as const) {
    const features = await work.db.select().from(feature).where(eq(isDefault, true))
    await roles.insert(work, { name, featureIds: features.map(({ featureId }) => featureId) })
  }
}
