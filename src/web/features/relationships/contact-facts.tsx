import type { ReactNode } from 'react'
import { EmailLink, PhoneLink } from '#kit/page/contact-links.tsx'
import { Fact } from '#kit/page/facts.tsx'

export function ContactFacts({ email, phone }: { email: string | null; phone: string | null }): ReactNode {
  return (
    <>
      <Fact label="Phone">{phone && <PhoneLink number={phone} />}</Fact>
      <Fact label="E-mail">{email && <EmailLink address={email} />}</Fact>
    </>
  )
}
