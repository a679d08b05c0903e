import { linkOptions } from '@tanstack/react-router'
import { ArrowCounterclockwise, CheckAll, CheckLg, Envelope, XLg } from 'react-bootstrap-icons'
import { type Registration, registrationApi } from '#contracts/registrations.ts'
import { TRIAL_DAYS } from '#domain/accounts/client-settings.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'
import { openCancelDialog } from './cancel-dialog.tsx'
import { useResend } from './public/use-resend.ts'

export const toRegistration = (publicRegistrationId: string): Destination =>
  linkOptions({
    to: '/configuration/public-registration/$publicRegistrationId',
    params: { publicRegistrationId },
  })

export const REGISTRATIONS_CRUMB: Crumb = {
  label: 'Registrations',
  link: linkOptions({ to: '/configuration/public-registration' }),
}

export function useRegistrationActions(): (registration: Registration) => Action[] {
  const resend = useResend()
  return (registration) => {
    const { publicRegistrationId, version, clientName, email, isEngineer, can } = registration
    const key = { publicRegistrationId, version }
    return [
      {
        label: 'Approve',
        icon: CheckLg,
        prominence: 'primary',
        allowed: can.approve,
        run: () =>
          confirmThen({
            title: `Approve ${clientName}`,
            body: isEngineer
              ? `It becomes an installer, which can add customers and which every site owner can find and appoint. Its trial ends, and ${email} is told.`
              : `It becomes a full site owner. Its trial ends, and ${email} is told.`,
            confirmLabel: 'Approve',
            doneLabel: 'Approved',
            run: () => call(registrationApi.approve, key),
          }),
      },
      {
        label: 'Reject',
        icon: XLg,
        prominence: 'button',
        allowed: can.cancel && can.approve,
        run: () => openCancelDialog(registration, 'Reject', `Reject the application of ${clientName}`),
      },
      {
        label: 'Mark as completed',
        icon: CheckAll,
        prominence: 'button',
        allowed: can.complete,
        run: () =>
          confirmThen({
            title: `Complete ${clientName}`,
            body: 'A registration completes by itself once the client has given all its details. This completes it without them.',
            confirmLabel: 'Mark as completed',
            doneLabel: 'Completed',
            run: () => call(registrationApi.complete, key),
          }),
      },
      {
        label: 'Reopen',
        icon: ArrowCounterclockwise,
        prominence: 'button',
        allowed: can.reopen,
        run: () =>
          confirmThen({
            title: `Reopen ${clientName}`,
            body: `It goes on from where it was cancelled, with a new trial of ${TRIAL_DAYS} days, and ${email} is told.`,
            confirmLabel: 'Reopen',
            doneLabel: 'Reopened',
            run: () => call(registrationApi.reopen, key),
          }),
      },
      editAction(
        can.edit,
        linkOptions({
          to: '/configuration/public-registration/$publicRegistrationId/edit',
          params: { publicRegistrationId },
        }),
      ),
      {
        label: 'Resend the e-mail',
        icon: Envelope,
        allowed: can.resend,
        run: () => resend(publicRegistrationId),
      },
      {
        label: 'Cancel the registration',
        icon: XLg,
        danger: true,
        allowed: can.cancel && !can.approve,
        run: () =>
          openCancelDialog(
            registration,
            'Cancel the registration',
            `Cancel the registration of ${clientName}`,
          ),
      },
    ]
  }
}
