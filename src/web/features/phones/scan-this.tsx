import { Alert, Anchor, Button, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { CheckCircleFill } from 'react-bootstrap-icons'
import { fobApi } from '#contracts/fobs.ts'
import { phoneChanged, type Sending } from '#contracts/phones.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { takeFocus } from '#kit/page/focus.ts'
import { formatInstant } from '#kit/page/format.ts'
import { QrCode } from '#kit/page/qr-code.tsx'
import { Warning } from '#kit/page/warning.tsx'

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/

interface ScanThisProps {
  sent: Sending & { link: string }
  firstName: string
  onDone(this: void): void
}

/** Shows a link as a QR code, until a phone has accepted it. */
export function ScanThis({ sent: { fobId, link, expiresAt }, firstName, onDone }: ScanThisProps): ReactNode {
  const phone = useApi(fobApi.get, useCan()('FOB_READ') ? { fobId } : undefined).data?.phone
  useLiveRefresh(phoneChanged, () => refresh(fobApi.get))
  // What was read before this link was made is of the old phone.
  const isAccepted = phone?.state === 'on-phone' && phone.linkExpiresAt === expiresAt
  const { hostname } = new URL(link)
  return (
    <Stack>
      {isAccepted ? (
        <Alert color="green" icon={<CheckCircleFill aria-hidden />} title="Accepted">
          It is now on {firstName}'s phone ({phone.deviceName}).
        </Alert>
      ) : (
        <Stack align="center" ta="center" gap="xs">
          <QrCode text={link} label={`QR code for ${firstName}'s phone`} />
          <Text size="sm" maw={420}>
            Ask {firstName} to point the phone's camera at this. It works once, until{' '}
            {formatInstant(expiresAt)}, and is not shown again. Whoever scans it gets the doors.
          </Text>
          <Anchor href={link} target="_blank" rel="noreferrer" size="sm" underline="always">
            Open it on this device instead
          </Anchor>
          {LOOPBACK.test(hostname) && (
            <Warning role="note" ta="left">
              No phone can reach {hostname}, which is Lintel's address for now. Whoever runs the server sets
              another with LINTEL_PUBLIC_URL. Until then, try it on this device.
            </Warning>
          )}
        </Stack>
      )}
      <ButtonRow>
        <Button variant={isAccepted ? 'filled' : 'default'} onClick={onDone} ref={takeFocus}>
          Done
        </Button>
      </ButtonRow>
    </Stack>
  )
}
