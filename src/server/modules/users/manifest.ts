import { roleApi } from '#contracts/roles.ts'
import { userInvitationApi } from '#contracts/user-invitations.ts'
import { userLinkApi } from '#contracts/user-links.ts'
import { userApi } from '#contracts/users.ts'
import { deliverSession, ROLE_NAME_IN_USE, roles, users } from '#modules/identity/index.ts'
import { sameText } from '#platform/database/columns.ts'
import { handle, handlePublic, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { verdictOn } from '#platform/records/references.ts'
import { role } from '#schema/identity.ts'
import { acceptInvitation, findInvitation } from './accept-invitation.ts'
import { addUser } from './add-user.ts'
import { expireInvitations } from './after-restore.ts'
import { deleteRole, usageOfRole } from './delete-role.ts'
import { exportLinks, exportRoles, exportUsers } from './export-users.ts'
import { clientOf, findUser } from './find-user.ts'
import { administering, lockManagedUser, reading } from './granting.ts'
import { resendInvitation, withdrawInvitation } from './invitations.ts'
import { personalData } from './personal-data.ts'
import { listLinks, readLink } from './read-links.ts'
import { listRoles, readRole, readRoleLimits } from './read-roles.ts'
import { listUsers, readUser } from './read-users.ts'
import { clearTwoFactor, endUserSessions, setUserPassword } from './secure-user.ts'
import { transfer } from './transfer.ts'
import { deleteUser, updateUser } from './update-user.ts'
import { validateEmail, validateUsername } from './validate-user.ts'
import { createLink, deleteLink, updateLink, userLinks, validateLink } from './write-links.ts'
import { createRole, updateRole } from './write-roles.ts'

const userHandlers = [
  exportUsers,
  handleWaiting(userApi.list, reading(listUsers)),
  handleWaiting(userApi.get, reading(readUser)),
  handleWaiting(userApi.create, addUser),
  handleWaiting(
    userApi.update,
    administering(async (context, input) => readUser(context, await updateUser(context, input))),
  ),
  handle(userApi.usage, async (context, { userId }) => {
    await findUser(context, userId)
    return users.usage(context, userId)
  }),
  handleWaiting(userApi.remove, administering(deleteUser)),
  handleWaiting(userApi.validateUsername, validateUsername),
  handleWaiting(userApi.validateEmail, validateEmail),
  handle(userApi.rules, async (context) => {
    const { domain, requiredPasswordStrength, twoFactorRequired } = await clientOf(context)
    return { domain, requiredPasswordStrength, twoFactorRequired }
  }),
  handleWaiting(userApi.setPassword, setUserPassword),
  handleWaiting(userApi.clearTwoFactor, administering(clearTwoFactor)),
  handleWaiting(userApi.endSessions, administering(endUserSessions)),
]

const invitationHandlers = [
  handleWaiting(
    userApi.resendInvitation,
    administering(async (context, { userId }) => {
      await lockManagedUser(context, userId)
      await resendInvitation(context, userId, context.actor.displayName)
    }),
  ),
  handleWaiting(
    userApi.withdrawInvitation,
    administering(async (context, { userId }) => {
      await lockManagedUser(context, userId)
      await withdrawInvitation(context, userId)
    }),
  ),
  handlePublic(userInvitationApi.find, findInvitation),
  handlePublic(userInvitationApi.accept, async (context, input) =>
    deliverSession(context, await acceptInvitation(context, input)),
  ),
]

const roleHandlers = [
  exportRoles,
  handleWaiting(roleApi.list, reading(listRoles)),
  handleWaiting(roleApi.get, reading(readRole)),
  handleWaiting(
    roleApi.create,
    administering(async (context, input) => readRole(context, await createRole(context, input))),
  ),
  handleWaiting(
    roleApi.update,
    administering(async (context, input) => readRole(context, await updateRole(context, input))),
  ),
  handle(roleApi.usage, usageOfRole),
  handleWaiting(roleApi.remove, administering(deleteRole)),
  handle(roleApi.validateName, (context, { name, roleId }) =>
    verdictOn(context, role, [sameText(role.name, name), roles.otherThan(roleId)], ROLE_NAME_IN_USE),
  ),
  handleWaiting(roleApi.limits, reading(readRoleLimits)),
]

const linkHandlers = [
  exportLinks,
  handle(userLinkApi.list, listLinks),
  handle(userLinkApi.get, readLink),
  handle(userLinkApi.create, async (context, input) => readLink(context, await createLink(context, input))),
  handle(userLinkApi.update, async (context, input) => readLink(context, await updateLink(context, input))),
  handle(userLinkApi.usage, (context, { userLinkId }) => userLinks().usage(context, userLinkId)),
  handle(userLinkApi.remove, deleteLink),
  handle(userLinkApi.validate, validateLink),
]

export const usersManifest: Manifest = {
  name: 'users',
  personalData,
  afterRestore: expireInvitations,
  transfer,
  handlers: [...userHandlers, ...invitationHandlers, ...roleHandlers, ...linkHandlers],
}
