import { linkOptions } from '@tanstack/react-router'
import {
  BoxArrowRight,
  Envelope,
  EnvelopeX,
  Key,
  PersonCheck,
  PersonSlash,
  ShieldX,
} from 'react-bootstrap-icons'
import { INVITATION_DAYS } from '#contracts/user-invitations.ts'
import { type User, userApi } from '#contracts/users.ts'
import {
  NO_ADMINISTRATOR_TITLE,
  NO_ADMINISTRATOR_WARNING,
} from '#features/user-groups/public/last-administrator.tsx'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { addAction, deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import { useServices } from '#kit/api/services.ts'
import { useCan } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { MAIL_IS_OFF } from './mail-is-off.ts'
import { toUser } from './public/user-link.tsx'

const LIST = { label: 'Users', link: linkOptions({ to: '/settings/users' }) }

export function userCrumbs(user?: User): Crumb[] {
  return user ? [LIST, { label: user.displayName, link: toUser(user.userId) }] : [LIST]
}

export function useAddUser(roleId?: string): Action {
  return addAction(
    'Add a user',
    useCan()('USER_ADD'),
    linkOptions({ to: '/settings/user/create', search: { roleId } }),
  )
}

function askToResend({ userId, email }: User, canMail: boolean): void {
  const outcome = `A new link will go to ${email}, and work for ${INVITATION_DAYS} days. The earlier link will stop working.`
  confirmThen({
    title: 'Send the invitation again?',
    body: canMail
      ? outcome
      : `${MAIL_IS_OFF} You can set them a password instead. The earlier link will stop working.`,
    confirmLabel: canMail ? 'Send' : 'Put in the outbox',
    doneLabel: canMail ? 'On its way' : 'In the outbox',
    run: () => call(userApi.resendInvitation, { userId }),
  })
}

function askToWithdraw({ userId, displayName }: User, leave: () => Promise<void>): void {
  confirmThen({
    title: 'Withdraw the invitation?',
    body: `The link will stop working, and ${displayName} will be taken off the list. You can invite them again later.`,
    confirmLabel: 'Withdraw',
    doneLabel: 'Withdrawn',
    danger: true,
    run: () => call(userApi.withdrawInvitation, { userId }).then(leave),
  })
}

function askToDisable({ userId, displayName, isLastAdministrator }: User): void {
  const outcome = `${displayName} will be signed out at once, and cannot sign in until enabled again. No fob is affected.`
  confirmThen({
    title: isLastAdministrator ? NO_ADMINISTRATOR_TITLE : `Disable ${displayName}?`,
    body: isLastAdministrator ? `${NO_ADMINISTRATOR_WARNING} ${outcome}` : outcome,
    confirmLabel: isLastAdministrator ? 'Disable anyway' : 'Disable',
    doneLabel: 'Disabled',
    danger: true,
    run: () =>
      call(userApi.update, { userId, isDisabled: true, confirmNoAdministrator: isLastAdministrator }),
  })
}

function askToEnable({ userId, displayName }: User): void {
  confirmThen({
    title: `Enable ${displayName}?`,
    body: 'They will be able to sign in again, with the same groups and sites as before.',
    confirmLabel: 'Enable',
    doneLabel: 'Enabled',
    run: () => call(userApi.update, { userId, isDisabled: false }),
  })
}

function askToClearTwoFactor({ userId, displayName }: User): void {
  confirmThen({
    title: 'Clear their second factor?',
    body: `Their password alone will then let ${displayName} in, until they set one up again. They will be signed out everywhere. First make sure that it is really they who are asking.`,
    confirmLabel: 'Clear',
    doneLabel: 'Cleared',
    danger: true,
    run: () => call(userApi.clearTwoFactor, { userId }),
  })
}

function askToSignOut({ userId, displayName }: User): void {
  confirmThen({
    title: `Sign ${displayName} out everywhere?`,
    body: 'Every browser and program that is signed in as them will stop at once. They can sign in again.',
    confirmLabel: 'Sign out',
    doneLabel: 'Signed out',
    run: () => call(userApi.endSessions, { userId }),
  })
}

/** `leave` gets away from the page of a user who has gone. */
export function useUserActions(leave: () => Promise<void> = async () => {}): (user: User) => Action[] {
  const { email: mail } = useServices()
  return (user) => {
    const { can, state, invitation } = user
    const params = { userId: user.userId }
    return [
      {
        label: 'Resend invitation',
        icon: Envelope,
        prominence: 'button',
        allowed: can.invite && state === 'invited',
        run: () => askToResend(user, mail),
      },
      editAction(can.edit, linkOptions({ to: '/settings/user/$userId/edit', params })),
      {
        label: 'Set password',
        icon: Key,
        prominence: 'button',
        allowed: can.secure,
        link: linkOptions({ to: '/settings/user/$userId/set-user-password', params }),
      },
      {
        label: 'Clear second factor',
        icon: ShieldX,
        allowed: can.secure && user.twoFactorType !== 'none',
        run: () => askToClearTwoFactor(user),
      },
      {
        label: 'Sign out everywhere',
        icon: BoxArrowRight,
        allowed: can.secure && state === 'active',
        run: () => askToSignOut(user),
      },
      {
        label: 'Enable',
        icon: PersonCheck,
        allowed: can.edit && user.isDisabled,
        run: () => askToEnable(user),
      },
      {
        label: 'Disable',
        icon: PersonSlash,
        allowed: can.edit && state === 'active',
        run: () => askToDisable(user),
      },
      {
        label: 'Withdraw invitation',
        icon: EnvelopeX,
        danger: true,
        allowed: can.invite,
        run: () => askToWithdraw(user, leave),
      },
      deleteAction(
        can.delete && !(invitation && can.invite),
        linkOptions({ to: '/settings/user/$userId/delete', params }),
      ),
    ]
  }
}
