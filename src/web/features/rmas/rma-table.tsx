import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ArrowReturnLeft, PlusLg } from 'react-bootstrap-icons'
import { type RmaRow, rmaApi } from '#contracts/rmas.ts'
import { DEVICE_TYPE_LABELS } from '#domain/hardware/device-types.ts'
import { RMA_FAULT_LABELS, RMA_STATUS_LABELS, type RmaStatus, rmaName } from '#domain/hardware/rma-flow.ts'
import { UdnLink } from '#features/udns/public/udn-link.tsx'
import type { Action } from '#kit/actions/action.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import type { Column } from '#kit/table/rows.tsx'

export const RMA_CRUMBS = [{ label: 'RMAs', link: linkOptions({ to: '/vendor/rmas' }) }]

export function addRmaAction(udn?: string): Action {
  const link = linkOptions({ to: '/vendor/rma/add', search: { udn } })
  return { label: 'Add an RMA', icon: PlusLg, prominence: 'primary', link }
}

const TONES: Record<RmaStatus, Tone> = {
  'awaiting-return': 'warning',
  received: 'info',
  diagnosed: 'info',
  closed: 'good',
  cancelled: 'neutral',
}

export function RmaStatusBadge({ status }: { status: RmaStatus }): ReactNode {
  return <StatusBadge tone={TONES[status]}>{RMA_STATUS_LABELS[status]}</StatusBadge>
}

export const RMA_COLUMNS: Column<RmaRow>[] = [
  {
    title: 'RMA',
    sort: 'rmaNumber',
    tight: true,
    cell: (rma) => (
      <TextLink to="/vendor/rma/$rmaId" params={{ rmaId: rma.rmaId }} inherit>
        {rmaName(rma)}
      </TextLink>
    ),
  },
  { title: 'UDN', tight: true, cell: ({ udn }) => <UdnLink udn={udn} /> },
  { title: 'Type', cell: (rma) => DEVICE_TYPE_LABELS[rma.deviceType] },
  { title: 'Client', sort: 'clientName', cell: (rma) => rma.clientName },
  { title: 'Status', cell: ({ status }) => <RmaStatusBadge status={status} /> },
  { title: 'Fault', cell: ({ fault }) => fault && RMA_FAULT_LABELS[fault] },
  { title: 'Added', tight: true, minor: true, cell: (rma) => formatInstant(rma.createdAt) },
]

export function RmaTable(): ReactNode {
  return (
    <DataTable
      label="RMAs"
      endpoint={rmaApi.list}
      exportable
      defaultSort="-rmaNumber"
      searchLabel="Search by number, UDN, client or place"
      filters={
        <>
          <ChoiceFilter
            name="status"
            label="Status"
            options={{ open: 'Any that is open', ...RMA_STATUS_LABELS }}
          />
          <ChoiceFilter name="deviceType" label="Type" options={DEVICE_TYPE_LABELS} />
          <ChoiceFilter name="fault" label="Fault" options={RMA_FAULT_LABELS} />
        </>
      }
      rowKey={(rma) => rma.rmaId}
      columns={RMA_COLUMNS}
      empty={
        <EmptyState icon={ArrowReturnLeft} title="No RMAs yet" actions={[addRmaAction()]}>
          Add one when a client has a faulty unit to send back.
        </EmptyState>
      }
    />
  )
}
