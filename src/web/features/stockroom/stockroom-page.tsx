import { Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { Boxes, ListUl, PlusLg, Truck } from 'react-bootstrap-icons'
import { type StockState, type StockTotals, stockroomApi } from '#contracts/stockroom.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { CustodyTable } from './custody.tsx'
import { ReceiveCredentials } from './receive-credentials.tsx'
import { ReceiveHardware } from './receive-hardware.tsx'
import { CREDENTIALS, HARDWARE, toCredentialTransfer, toHardwareTransfer } from './stock-links.ts'

type Total = StockTotals['hardware'][number]

export function StockroomPage(): ReactNode {
  const totals = useLoaded(stockroomApi.totals, {})
  return (
    <Page
      title="Stockroom"
      description="Hardware and fobs that you own and have not installed, and where each has been."
    >
      <HardwareTotals {...totals} />
      <CredentialTotal {...totals} />
      <Section title="Custody history" description="It can be added to, and never changed." flush>
        <CustodyTable />
      </Section>
    </Page>
  )
}

function Count({
  total: { type },
  state,
  count,
}: {
  total: Total
  state: StockState
  count: number
}): ReactNode {
  if (count === 0) return <Muted>0</Muted>
  return (
    <TextLink {...HARDWARE} search={{ type, state }}>
      {formatNumber(count)}
    </TextLink>
  )
}

function HardwareTotals({ hardware, can }: StockTotals): ReactNode {
  const [isReceiving, setIsReceiving] = useState(false)
  return (
    <Section
      title="Hardware"
      flush
      actions={[
        { label: 'See all hardware', icon: ListUl, prominence: 'button', link: HARDWARE },
        {
          label: 'Transfer hardware',
          icon: Truck,
          prominence: 'button',
          allowed: can.transfer,
          link: toHardwareTransfer(),
        },
        {
          label: 'Receive hardware',
          icon: PlusLg,
          prominence: 'primary',
          allowed: can.receive,
          run: () => setIsReceiving(true),
        },
      ]}
    >
      {hardware.length === 0 ? (
        <EmptyState icon={Boxes} title="No hardware yet" withHelp>
          Receive each item by its UDN before it is fitted. Self-supplied and virtual hardware needs no stock.
        </EmptyState>
      ) : (
        <Rows
          label="Hardware by type"
          rows={hardware}
          rowKey={(total) => total.type}
          columns={[
            { title: 'Type', cell: (total) => DEVICE_TYPES[total.type].label },
            {
              title: 'In stock',
              cell: (total) => <Count total={total} state="in-stock" count={total.inStock} />,
            },
            { title: 'Faulty', cell: (total) => <Count total={total} state="faulty" count={total.faulty} /> },
            { title: 'Fitted', cell: (total) => <Count total={total} state="fitted" count={total.fitted} /> },
          ]}
        />
      )}
      {isReceiving && <ReceiveHardware onClose={() => setIsReceiving(false)} />}
    </Section>
  )
}

function CredentialTotal({ credentials, can }: StockTotals): ReactNode {
  const mayReceive = useCan()('FOB_ADD') && can.receive
  const [isReceiving, setIsReceiving] = useState(false)
  if (credentials === null) return null
  return (
    <Section
      title="Credentials"
      actions={[
        { label: 'See all credentials', icon: ListUl, prominence: 'button', link: CREDENTIALS },
        {
          label: 'Transfer credentials',
          icon: Truck,
          prominence: 'button',
          allowed: can.transfer,
          link: toCredentialTransfer(),
        },
        {
          label: 'Receive credentials',
          icon: PlusLg,
          prominence: 'primary',
          allowed: mayReceive,
          run: () => setIsReceiving(true),
        },
      ]}
    >
      <Text size="sm">
        <strong>{countOf(credentials, 'unused fob')}</strong> in stock.{' '}
        {credentials > 0 && "Issue them to a block's flats from its page."}
      </Text>
      {isReceiving && <ReceiveCredentials onClose={() => setIsReceiving(false)} />}
    </Section>
  )
}
