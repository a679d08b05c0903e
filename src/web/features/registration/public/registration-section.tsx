import type { ReactNode } from 'react'
import { Envelope, Send } from 'react-bootstrap-icons'
import { registrationApi } from '#contracts/registrations.ts'
import { canTake } from '#domain/accounts/registration.ts'
import type { Action } from '#kit/actions/action.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { Section } from '#kit/page/section.tsx'
import { kindLabelOf } from '../kind-choice.tsx'
import { Progress } from '../progress.tsx'
import { openApplyModal } from './apply-modal.tsx'
import { useResend } from './use-resend.ts'

/** For the page of the user's own client, until it is approved. It keeps the steps in reach once a notice is dismissed. */
export function RegistrationSection(): ReactNode {
  const registration = useApi(registrationApi.current, {}).data
  const isHome = useCurrentUser().wayIn === 'home'
  const resend = useResend()
  if (!registration || registration.approveDatetime) return null

  const { publicRegistrationId, status, hasAddress, isEngineer } = registration
  const actions: Action[] = [
    {
      label: 'Resend the e-mail',
      icon: Envelope,
      prominence: 'button',
      allowed: canTake('verify', status),
      run: () => resend(publicRegistrationId),
    },
    {
      label: 'Apply',
      icon: Send,
      prominence: 'primary',
      allowed: isHome && hasAddress && canTake('apply', status),
      run: () => openApplyModal(registration),
    },
  ]
  return (
    <Section title="Registration" description={`Registered as: ${kindLabelOf(isEngineer)}`} actions={actions}>
      <Progress registration={registration} />
    </Section>
  )
}
