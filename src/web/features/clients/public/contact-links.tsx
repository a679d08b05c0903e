import { Anchor } from '@mantine/core'
import type { ReactNode } from 'react'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'

export function MailLink({ email }: { email: string }): ReactNode {
  return <Anchor href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</Anchor>
}

export function PhoneLink({ number }: { number: string }): ReactNode {
  return <Anchor href={`tel:${number}`}>{formatPhoneNumber(number)}</Anchor>
}
