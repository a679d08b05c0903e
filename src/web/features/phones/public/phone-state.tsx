import type { ReactNode } from 'react'
import { type Delivery, PHONE_STATE_LABELS, type PhoneFacts, type PhoneState } from '#contracts/phones.ts'
import { useServices } from '#kit/api/services.ts'
import { formatInstant } from '#kit/page/format.ts'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'

const TONES: Record<PhoneState, Tone> = {
  sent: 'info',
  'link-expired': 'warning',
  'on-phone': 'good',
  removed: 'warning',
  revoked: 'neutral',
}

const SENT: Record<Delivery, string> = {
  email: 'Sent by e-mail',
  sms: 'Sent by text',
  qr: 'Shown as a QR code',
}

/** Its link is in the outbox, as this installation has no service to send it by. */
function useIsHeld({ state, sentBy }: PhoneFacts): boolean {
  const can = useServices()
  return (state === 'sent' || state === 'link-expired') && sentBy !== 'qr' && !can[sentBy]
}

export function PhoneStateBadge({ phone }: { phone: PhoneFacts }): ReactNode {
  const { state } = phone
  if (useIsHeld(phone) && state === 'sent') return <StatusBadge tone="warning">Link not sent yet</StatusBadge>
  return <StatusBadge tone={TONES[state]}>{PHONE_STATE_LABELS[state]}</StatusBadge>
}

export function PhoneStanding({ phone }: { phone: PhoneFacts }): ReactNode {
  return useIsHeld(phone) ? describeHeld(phone) : describePhone(phone)
}

function describeHeld({ state, sentBy, sentAt }: PhoneFacts): string {
  const fate =
    state === 'sent' ? `has been waiting since ${formatInstant(sentAt)}` : 'expired before it could go'
  const service = sentBy === 'sms' ? 'texts' : 'e-mail'
  return `The link ${fate}, as this installation cannot send ${service} yet. Resend it as a QR code, which costs nothing.`
}

function describePhone(phone: PhoneFacts): string {
  const sent = `${SENT[phone.sentBy]} on ${formatInstant(phone.sentAt)}.`
  if (phone.revokedAt)
    return `Revoked on ${formatInstant(phone.revokedAt)}.${phone.wasAccepted ? '' : ' Its credit was given back.'}`
  if (phone.acceptedAt) return `${phone.deviceName} has had it since ${formatInstant(phone.acceptedAt)}.`
  if (phone.state === 'removed') return 'Its holder removed it from their phone. Resending it costs nothing.'
  const until = formatInstant(phone.linkExpiresAt)
  return phone.state === 'sent'
    ? `${sent} The link works until ${until}.`
    : `${sent} The link expired on ${until}. Resending it costs nothing.`
}
