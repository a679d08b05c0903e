import { formatInstant } from '../time/time-zones.ts'
import { allOf } from '../words.ts'
import { type AnnouncementType, DANGER, INFORMATION, SUCCESS, WARNING } from './announcements.ts'
import { missingDetailsOf } from './client-settings.ts'
import type { RegistrationStatus } from './registration.ts'

/** Something that Lintel itself has to tell a user, until they settle it. */
export interface Notice {
  kind:
    | 'user-incomplete'
    | 'client-incomplete'
    | 'verify'
    | 'add-address'
    | 'apply'
    | 'awaiting-approval'
    | 'cancelled'
  type: AnnouncementType
  message: string
}

interface Registration {
  status: RegistrationStatus
  email: string
  hasAddress: boolean
  trialEndsAt: string | null
  hasTrialEnded: boolean
}

interface Circumstances {
  user: Record<'firstName' | 'surname' | 'email', string | null>
  /** Each is left out if the user cannot act on it, or it could not be loaded. */
  client?: (Parameters<typeof missingDetailsOf>[0] & { name: string }) | undefined
  registration?: Registration | null | undefined
}

function aboutUser({ firstName, surname, email }: Circumstances['user']): Notice[] {
  const isGiven = { 'first name': firstName, surname, 'e-mail address': email }
  const missing = Object.entries(isGiven).flatMap(([what, value]) => (value ? [] : [what]))
  if (missing.length === 0) return []
  return [
    {
      kind: 'user-incomplete',
      type: INFORMATION,
      message: `Your account is missing your ${allOf(missing)}.`,
    },
  ]
}

function aboutClient({ client, registration }: Circumstances): Notice[] {
  const missing = client ? missingDetailsOf(client) : []
  if (!client || missing.length === 0 || registration?.status === 'cancelled') return []
  const lack = `${client.name} is missing ${allOf(missing)}.`
  return registration?.status === 'approved'
    ? [{ kind: 'client-incomplete', type: SUCCESS, message: `Your application has been approved. ${lack}` }]
    : [{ kind: 'client-incomplete', type: INFORMATION, message: lack }]
}

function describeTrial({ trialEndsAt, hasTrialEnded }: Registration): string {
  if (hasTrialEnded) return 'Your trial has ended.'
  return trialEndsAt ? `Your trial ends on ${formatInstant(trialEndsAt)}.` : 'You are on a trial.'
}

function aboutRegistration(registration: Registration): Notice[] {
  const { status, email, hasAddress, hasTrialEnded } = registration
  const type = hasTrialEnded ? DANGER : INFORMATION
  const trial = describeTrial(registration)
  const addAddress: Notice = {
    kind: 'add-address',
    type,
    message: `${trial} Add a postal address, so that you can apply for a full account.`,
  }
  switch (status) {
    case 'created':
      return [
        {
          kind: 'verify',
          type: WARNING,
          message: `Email address not verified. Follow the link in the message to ${email}.`,
        },
        ...(hasAddress ? [] : [addAddress]),
      ]
    case 'verified':
      return [
        hasAddress
          ? { kind: 'apply', type, message: `${trial} Apply for a full account to go on using Lintel.` }
          : addAddress,
      ]
    case 'pending-approval':
      return [
        {
          kind: 'awaiting-approval',
          type: INFORMATION,
          message: `Your application is awaiting approval. The answer will go to ${email}. ${trial}`,
        },
      ]
    case 'cancelled':
      return [
        {
          kind: 'cancelled',
          type: DANGER,
          message: 'Your registration has been cancelled. Only the provider can reopen it.',
        },
      ]
    default:
      return []
  }
}

export function noticesFor(circumstances: Circumstances): Notice[] {
  const { user, registration } = circumstances
  return [
    ...(registration ? aboutRegistration(registration) : []),
    ...aboutUser(user),
    ...aboutClient(circumstances),
  ]
}
