import { Button, Group, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { IssuedInvitation } from '#contracts/invitations.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { useServices } from '#kit/api/services.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { CopyTextButton, TextToCopy } from '#kit/page/copy.tsx'
import { QrCode } from '#kit/page/qr-code.tsx'
import { Warning } from '#kit/page/warning.tsx'

interface NewLinkProps {
  issued: IssuedInvitation
  close(this: void): void
}

/** The one showing of a link. */
export function NewLink({ issued: { link, email, mobile }, close }: NewLinkProps): ReactNode {
  const can = useServices()
  const addresses = [
    { to: email, isSent: can.email },
    { to: mobile && formatPhoneNumber(mobile), isSent: can.sms },
  ]
  const listOf = (isSent: boolean): string =>
    addresses.flatMap((it) => (it.to && it.isSent === isSent ? it.to : [])).join(' and ')
  const [sentTo, heldFor] = [listOf(true), listOf(false)]
  return (
    <Stack>
      {heldFor && <Warning>Nothing has gone to {heldFor}, as this installation cannot send it yet.</Warning>}
      <Text size="sm">
        {sentTo ? `The link is on its way to ${sentTo}. You can also let` : 'Let'} the guest scan this code,
        or copy the link and send it yourself.
      </Text>
      <Group justify="center">
        <QrCode text={link} label="The invitation's link, as a QR code" />
      </Group>
      <TextToCopy>{link}</TextToCopy>
      <Text size="sm" c="dimmed">
        Whoever has it can open the doors. It is shown only now: Resend makes a new one.
      </Text>
      <ButtonRow>
        <CopyTextButton text={link}>Copy the link</CopyTextButton>
        <Button onClick={close}>Done</Button>
      </ButtonRow>
    </Stack>
  )
}
