import { PERMISSIONS, type Permission } from '#contracts/permissions.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { role } from '#schema/identity.ts'

export const ADMINISTRATORS = 'Administrators'
export const OFFICE_STAFF = 'Office staff'

const roles = new RecordStore(role, { label: (row) => row.name })

/** Office staff look after people and their fobs, and see the rest without changing it. */
const OFFICE_PERMISSIONS: Permission[] = [
  ...PERMISSIONS.filter((permission) => permission.endsWith('_READ')),
  'PERSON_ADD',
  'PERSON_EDIT',
  'FOB_ADD',
  'FOB_EDIT',
  'DOOR_UNLOCK',
]

export async function createRole(work: ClientWork, name: string, permissions: Permission[]): Promise<void> {
  await roles.insert(work, { name, permissions })
}

export async function createDefaultRoles(work: ClientWork): Promise<void> {
  await roles.insert(work, { name: ADMINISTRATORS, isAdministrator: true, permissions: [] })
  await createRole(work, OFFICE_STAFF, OFFICE_PERMISSIONS)
}

/** The union of a user's groups. Only the provider's users can be staff, whatever a group says. */
export function permissionsOf(held: {
  isAdministrator: boolean
  named: Permission[]
  isProvider: boolean
}): Set<Permission> {
  const permissions = new Set(held.isAdministrator ? PERMISSIONS : held.named)
  if (!held.isProvider) permissions.delete('KMSUSER_USER')
  return permissions
}
