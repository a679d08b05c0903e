import { linkOptions } from '@tanstack/react-router'
import { Send, SlashCircle } from 'react-bootstrap-icons'
import { type Invitation, invitationApi } from '#contracts/invitations.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import { openDialog } from '#kit/form/dialog-form.tsx'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toInvitation } from './public/invitation-link.tsx'
import { Resend } from './resend.tsx'

export function invitationCrumbs(invitation?: Invitation): Crumb[] {
  const list = {
    label: 'Door unlock invitations',
    link: linkOptions({ to: '/administration/door-unlock-invitation' }),
  }
  if (!invitation) return [list]
  return [list, { label: invitation.name, link: toInvitation(invitation.doorUnlockInvitationId) }]
}

export function invitationActions(invitation: Invitation): Action[] {
  const { doorUnlockInvitationId, name, can } = invitation
  const params = { doorUnlockInvitationId }
  return [
    {
      label: 'Resend',
      icon: Send,
      prominence: 'button',
      allowed: can.resend,
      run: () => openDialog(`Resend ${name}`, (close) => <Resend invitation={invitation} close={close} />),
    },
    editAction(
      can.edit,
      linkOptions({
        to: '/administration/door-unlock-invitation/$doorUnlockInvitationId/edit',
        params,
      }),
    ),
    {
      label: 'Revoke',
      icon: SlashCircle,
      prominence: 'button',
      danger: true,
      allowed: can.revoke,
      run: () =>
        confirmThen({
          title: `Revoke ${name}?`,
          body: 'Its link will stop working at once, and for good. The guest is not told.',
          confirmLabel: 'Revoke',
          doneLabel: 'Revoked',
          danger: true,
          run: () => call(invitationApi.revoke, params),
        }),
    },
    deleteAction(
      can.delete,
      linkOptions({
        to: '/administration/door-unlock-invitation/$doorUnlockInvitationId/delete',
        params,
      }),
    ),
  ]
}
