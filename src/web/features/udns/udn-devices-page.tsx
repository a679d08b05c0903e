import type { ReactNode } from 'react'
import { Upc } from 'react-bootstrap-icons'
import { type UdnTotal, udnApi, udnBatchApi } from '#contracts/udns.ts'
import { DEVICE_TYPE_LABELS, DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { UDN_STATUS_LABELS, UDN_STATUSES } from '#domain/hardware/udn-status.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Mono, Muted } from '#kit/page/facts.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { BatchLink } from './public/udn-link.tsx'
import { generateAction, LOOK_UP, labelsAction, statusAction } from './udn-words.tsx'

export function UdnDevicesPage(): ReactNode {
  const totals = useLoaded(udnApi.totals, {})
  return (
    <Page
      title="UDN devices"
      description="Every unit of hardware, from its batch to its door."
      actions={[LOOK_UP, statusAction(), labelsAction({}), generateAction()]}
    >
      <Section title="Batches" flush>
        <DataTable
          label="Batches"
          name="batches"
          endpoint={udnBatchApi.list}
          exportable
          defaultSort="-batchNumber"
          searchLabel="Search batches"
          filters={<ChoiceFilter name="deviceType" label="Type" options={DEVICE_TYPE_LABELS} />}
          rowKey={(batch) => batch.udnBatchId}
          rowMenu={({ batchNumber, udnBatchId }) => ({
            name: `Batch ${batchNumber}`,
            actions: [labelsAction({ udnBatchId })],
          })}
          columns={[
            {
              title: 'Batch',
              sort: 'batchNumber',
              tight: true,
              cell: (batch) => <BatchLink batch={batch} />,
            },
            { title: 'Type', cell: (batch) => DEVICE_TYPE_LABELS[batch.deviceType] },
            { title: 'Quantity', cell: (batch) => formatNumber(batch.quantity) },
            {
              title: 'UDNs',
              cell: ({ firstUdn, lastUdn }) => (
                <>
                  <Mono>{firstUdn}</Mono> to <Mono>{lastUdn}</Mono>
                </>
              ),
            },
            { title: 'Note', minor: true, cell: (batch) => batch.note },
            { title: 'Generated', tight: true, cell: (batch) => formatInstant(batch.createdAt) },
          ]}
          empty={
            <EmptyState icon={Upc} title="No batches yet" actions={[generateAction()]} withHelp>
              Generate the UDNs for a production run, and then print their labels.
            </EmptyState>
          }
        />
      </Section>
      <Section title="Units by type" flush>
        <Rows
          label="Units by type"
          rows={totals}
          rowKey={(total) => total.deviceType}
          columns={[
            {
              title: 'Type',
              cell: ({ deviceType }) => (
                <TextLink to="/vendor/udn-devices/type/$deviceType" params={{ deviceType }} inherit>
                  {DEVICE_TYPE_LABELS[deviceType]}
                </TextLink>
              ),
            },
            {
              title: 'Prefix',
              tight: true,
              cell: ({ deviceType }) => <Mono>{DEVICE_TYPES[deviceType].prefix}</Mono>,
            },
            ...UDN_STATUSES.map((status) => ({
              title: UDN_STATUS_LABELS[status],
              tight: true,
              minor: status !== 'dispatched',
              cell: ({ byStatus }: UdnTotal) =>
                byStatus[status] ? formatNumber(byStatus[status]) : <Muted>0</Muted>,
            })),
            { title: 'UDNs left', tight: true, cell: (total) => formatNumber(total.left) },
          ]}
        />
      </Section>
    </Page>
  )
}
