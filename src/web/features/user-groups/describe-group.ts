import { summarise } from '#contracts/permission-labels.ts'
import type { Role } from '#contracts/roles.ts'
import { capitalise } from '#kit/page/format.ts'

/** What a group gives, on one line. */
export function describeGroup({
  isAdministrator,
  features,
  permissions,
  effectivePermissions,
}: Role): string {
  if (isAdministrator) return 'Do everything, and choose what other users may do.'
  const parts = [
    ...features.filter(({ isAvailable }) => isAvailable).map(({ name }) => name),
    ...summarise(permissions.filter((permission) => effectivePermissions.includes(permission))),
  ]
  return parts.length > 0 ? parts.map((part) => `${capitalise(part)}.`).join(' ') : 'Nothing yet.'
}
