import { roleApi } from '#contracts/roles.ts'
import { userLinkApi } from '#contracts/user-links.ts'
import { USER_STATE_LABELS, userApi } from '#contracts/users.ts'
import { TWO_FACTOR_LABELS } from '#domain/accounts/sign-in.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleExport, handleWaitingExport } from '#platform/records/export-list.ts'
import { reading } from './granting.ts'
import { listLinks } from './read-links.ts'
import { listRoles } from './read-roles.ts'
import { listUsers } from './read-users.ts'

export const exportUsers = handleWaitingExport(userApi.list, reading(listUsers), {
  title: 'Users',
  entity: 'user',
  columns: {
    Name: (it) => it.displayName,
    Username: (it) => it.username,
    'E-mail': (it) => it.email,
    Mobile: (it) => it.smsNumber && formatPhoneNumber(it.smsNumber),
    State: (it) => USER_STATE_LABELS[it.state],
    'User groups': (it) => it.roles.map(({ name }) => name).join('; '),
    'Limited to sites': (it) => it.sites.map(({ name }) => name).join('; '),
    'Two-factor sign-in': (it) => TWO_FACTOR_LABELS[it.twoFactorType],
    'Last signed in': (it) => it.lastSignInAt && formatInstant(it.lastSignInAt),
  },
})

export const exportRoles = handleWaitingExport(roleApi.list, reading(listRoles), {
  title: 'User groups',
  entity: 'role',
  columns: {
    Name: (it) => it.name,
    Administrators: (it) => it.isAdministrator,
    Members: (it) => it.memberCount,
    Features: (it) => it.features.map(({ name }) => name).join('; '),
    Permissions: (it) => it.effectivePermissions.join('; '),
  },
})

export const exportLinks = handleExport(userLinkApi.list, listLinks, {
  title: 'User links',
  entity: 'user_link',
  columns: {
    User: (it) => it.userName,
    'E-mail': (it) => it.userEmail,
    Person: (it) => it.personName,
    'Alert person': (it) => it.alertPersonName,
    Linked: (it) => formatInstant(it.createdAt),
  },
})
