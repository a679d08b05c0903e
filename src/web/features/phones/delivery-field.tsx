import { Radio, Stack } from '@mantine/core'
import type { ComponentProps, ReactNode } from 'react'
import type { Person } from '#contracts/people.ts'
import { type Delivery, LINK_DAYS, QR_MINUTES } from '#contracts/phones.ts'
import { systemApi } from '#contracts/system.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useServices } from '#kit/api/services.ts'

/** Never one that would be held. It waits to learn which those are, as a form takes its first values only once. */
export function useLikeliestDelivery({ mobile, email }: Person): Delivery {
  const can = useLoaded(systemApi.status, {})
  if (mobile && can.sms) return 'sms'
  return email && can.mail ? 'email' : 'qr'
}

/** Returns what to tell the sender, once a link has been made. */
export function useSentWords(name: string): (by: Delivery) => string {
  const can = useServices()
  return (by) =>
    by === 'qr' || can[by]
      ? `A link is on its way to ${name}`
      : `The link for ${name} is held until it can be sent`
}

type DeliveryFieldProps = { person: Person } & Omit<ComponentProps<typeof Radio.Group>, 'children'>

export function DeliveryField({
  person: { mobile, email, firstName },
  ...input
}: DeliveryFieldProps): ReactNode {
  const can = useServices()
  const lasts = `The link works once, for ${LINK_DAYS} days.`
  const held = (what: string): string =>
    `This installation cannot send ${what} yet, so it would be held. Use a QR code.`
  return (
    <Radio.Group label="Send it by" {...input}>
      <Stack gap="xs" mt={6} style={{ overflowWrap: 'anywhere' }}>
        <Radio
          value="sms"
          label="Text"
          disabled={!mobile}
          description={
            mobile
              ? `To ${formatPhoneNumber(mobile)}. ${can.sms ? lasts : held('texts')}`
              : `${firstName} has no mobile number.`
          }
        />
        <Radio
          value="email"
          label="E-mail"
          disabled={!email}
          description={
            email
              ? `To ${email}. ${can.email ? lasts : held('e-mail')}`
              : `${firstName} has no e-mail address.`
          }
        />
        <Radio
          value="qr"
          label="QR code"
          description={`For ${firstName} to scan from this screen. It works once, for ${QR_MINUTES} minutes.`}
        />
      </Stack>
    </Radio.Group>
  )
}
