import { Anchor } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { Boxes, ClockHistory, PlusLg, Truck } from 'react-bootstrap-icons'
import { STOCK_STATE_LABELS, type StockState, stockHardwareApi, stockroomApi } from '#contracts/stockroom.ts'
import { DEVICE_TYPE_LABELS } from '#domain/hardware/device-types.ts'
import type { Action } from '#kit/actions/action.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useLeave } from '#kit/form/form-frame.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Mono } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { CustodyModal } from './custody.tsx'
import { FittedAs } from './fitted-as.tsx'
import { hardwareActions } from './hardware-actions.ts'
import { ReceiveHardware } from './receive-hardware.tsx'
import { STOCKROOM, toHardwareTransfer } from './stock-links.ts'

const TONES: Record<StockState, Tone> = { 'in-stock': 'good', faulty: 'bad', fitted: 'info' }

/** `scanned` is a UDN that the user came here to receive. */
export function HardwarePage({ scanned }: { scanned: string | undefined }): ReactNode {
  const { can } = useLoaded(stockroomApi.totals, {})
  const [isReceiving, setIsReceiving] = useState(false)
  const leave = useLeave([STOCKROOM])
  const [traced, setTraced] = useState<string>()
  const receive: Action = {
    label: 'Receive hardware',
    icon: PlusLg,
    prominence: 'primary',
    allowed: can.receive,
    run: () => setIsReceiving(true),
  }
  return (
    <Page
      title="Hardware in the stockroom"
      crumbs={[STOCKROOM]}
      actions={[
        {
          label: 'Transfer',
          icon: Truck,
          prominence: 'button',
          allowed: can.transfer,
          link: toHardwareTransfer(),
        },
        receive,
      ]}
    >
      <Section flush>
        <DataTable
          label="Hardware"
          endpoint={stockHardwareApi.list}
          exportable
          defaultSort="state"
          searchLabel="Search by UDN"
          filters={
            <>
              <ChoiceFilter name="type" label="Type" options={DEVICE_TYPE_LABELS} />
              <ChoiceFilter name="state" label="State" options={STOCK_STATE_LABELS} />
            </>
          }
          rowKey={(item) => item.udn}
          selectable={{
            nameOf: (item) => item.udn,
            actions: ({ ids, clear }) => hardwareActions(ids, can, { onDone: clear }),
          }}
          rowMenu={({ udn, state }) => ({
            name: udn,
            actions: [
              { label: 'Custody history', icon: ClockHistory, run: () => setTraced(udn) },
              ...hardwareActions([udn], can, { state }),
            ],
          })}
          columns={[
            {
              title: 'UDN',
              sort: 'udn',
              tight: true,
              cell: ({ udn }) => (
                <Anchor component="button" inherit onClick={() => setTraced(udn)}>
                  <Mono>{udn}</Mono>
                </Anchor>
              ),
            },
            { title: 'Type', cell: (item) => DEVICE_TYPE_LABELS[item.type] },
            {
              title: 'State',
              sort: 'state',
              cell: ({ state }) => <StatusBadge tone={TONES[state]}>{STOCK_STATE_LABELS[state]}</StatusBadge>,
            },
            {
              title: 'Fitted as',
              cell: (item) => <FittedAs item={item} />,
            },
            {
              title: 'Received',
              sort: 'receivedAt',
              tight: true,
              minor: true,
              cell: (item) => formatInstant(item.receivedAt),
            },
          ]}
          empty={
            <EmptyState icon={Boxes} title="No hardware yet" actions={[receive]}>
              Scan or paste the UDNs of a delivery.
            </EmptyState>
          }
        />
      </Section>
      {isReceiving && <ReceiveHardware onClose={() => setIsReceiving(false)} />}
      {scanned && can.receive && <ReceiveHardware first={scanned} onClose={leave} />}
      {traced && <CustodyModal kind="hardware" identifier={traced} onClose={() => setTraced(undefined)} />}
    </Page>
  )
}
