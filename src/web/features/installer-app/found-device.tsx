import { Button, Stack, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Whereabouts } from '#contracts/installer-app.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { toCommissioning } from '#features/comm-devices/public/comm-device-link.tsx'
import { HealthBadges } from '#features/devices/public/health-badges.tsx'
import { toDevice } from '#features/maintenance/public/device-address.ts'
import { ButtonLink, type Destination } from '#kit/page/links.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { toDoorTest, toSite } from './app-links.ts'
import { useOpenIn } from './use-open-in.ts'

type Step = [label: string, link: Destination]

/** Where a scanned device is, and what can be done with it next. */
export function FoundDevice(found: Whereabouts): ReactNode {
  const { udn, type, fitted, inStock } = found
  return (
    <Section title={`${DEVICE_TYPES[type].label} ${udn}`}>
      <Stack gap="xs">
        {fitted && <Fitted device={fitted} />}
        {inStock && <InStock udn={udn} stock={inStock} />}
        {!fitted && !inStock && <Unknown {...found} />}
      </Stack>
    </Section>
  )
}

function Fitted({ device }: { device: NonNullable<Whereabouts['fitted']> }): ReactNode {
  const { deviceId, kind, name, place, siteId, siteName, clientName, doorId } = device
  const steps: Step[] = [
    ['Open the device', toDevice(device)],
    [`Go to ${siteName}`, toSite(siteId, 'devices')],
  ]
  if (doorId) steps.unshift(['Test its door', toDoorTest(doorId)])
  if (kind === 'comm-device') steps.unshift(['Commissioning', toCommissioning(deviceId)])
  return (
    <>
      <HealthBadges status={device.status} faults={device.faults} />
      <Text>
        Fitted as <b>{name}</b> at {place}, for {clientName}.
      </Text>
      <Steps client={device} steps={steps} />
    </>
  )
}

function InStock({ udn, stock }: { udn: string; stock: NonNullable<Whereabouts['inStock']> }): ReactNode {
  const { clientName, isFaulty, mayFit } = stock
  const inStockroom = linkOptions({ to: '/management/stockroom/hardware', search: { query: udn } })
  return (
    <>
      <div>
        <StatusBadge tone={isFaulty ? 'bad' : 'good'}>{isFaulty ? 'Faulty' : 'In stock'}</StatusBadge>
      </div>
      <Text>
        It is in the stockroom of {clientName}.
        {isFaulty && ' It cannot be fitted until it is returned to stock.'}
      </Text>
      {mayFit && (
        <ButtonLink to="/installer/fit" search={{ udn }} size="md">
          Fit it at a site
        </ButtonLink>
      )}
      <Steps client={stock} steps={[['Open it in the stockroom', inStockroom]]} isLesser={mayFit} />
    </>
  )
}

function Unknown({ udn, receiver }: Whereabouts): ReactNode {
  const receive = linkOptions({ to: '/management/stockroom/hardware', search: { receive: udn } })
  return (
    <>
      <div>
        <StatusBadge tone="neutral">Not found</StatusBadge>
      </div>
      <Text>
        It is not at any of your sites, or in any stockroom that you can see. It must be in stock before it
        can be fitted.
      </Text>
      {receiver && <Steps client={receiver} steps={[['Receive it into stock', receive]]} />}
    </>
  )
}

interface StepsProps {
  client: { clientId: string; clientName: string }
  steps: Step[]
  /** Otherwise the first is the likeliest, and stands out. */
  isLesser?: boolean
}

function Steps({ client, steps, isLesser }: StepsProps): ReactNode {
  const { openIn, modal } = useOpenIn()
  return (
    <>
      {steps.map(([label, link], index) => (
        <Button
          key={label}
          size="md"
          variant={index === 0 && !isLesser ? 'filled' : 'default'}
          onClick={() => openIn(client, link)}
        >
          {label}
        </Button>
      ))}
      {modal}
    </>
  )
}
