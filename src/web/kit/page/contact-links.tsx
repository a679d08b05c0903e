import { Anchor } from '@mantine/core'
import type { ReactNode } from 'react'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'

export function PhoneLink({ number }: { number: string }): ReactNode {
  return <Anchor href={`tel:${number}`}>{formatPhoneNumber(number)}</Anchor>
}

/** Encoded, so that an address cannot add a subject or a recipient of its own. */
export function EmailLink({ address }: { address: string }): ReactNode {
  return <Anchor href={`mailto:${encodeURIComponent(address).replace('%40', '@')}`}>{address}</Anchor>
}
