import { Table } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Camera, Download, Eraser, Eye } from 'react-bootstrap-icons'
import { type DataSubject, dataSubjectApi, VIEW_LABELS } from '#contracts/privacy.ts'
import type { Action } from '#kit/actions/action.ts'
import { downloadAction } from '#kit/actions/download.ts'
import { urlOf } from '#kit/api/call.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { openDialog } from '#kit/form/dialog-form.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { EraseForm } from './erase-form.tsx'
import { ErasureSection } from './erasure-section.tsx'
import { ErasureState } from './erasure-state.tsx'
import { particularsOf } from './particulars.ts'

const CRUMBS = [{ label: 'Data requests', link: linkOptions({ to: '/settings/data-requests' }) }]
const FATES = { deleted: 'Deleted', anonymised: 'Kept, without their details' }

function useActions(subject: DataSubject): Action[] {
  const can = useCan()
  const { personId, name, holdReason } = subject
  const mayExport = can('FOB_READ', 'EVENT_READ')
  return [
    {
      ...downloadAction(urlOf(dataSubjectApi.file, { personId })),
      label: 'Export their data',
      icon: Download,
      prominence: 'primary',
      allowed: mayExport,
    },
    {
      ...downloadAction(urlOf(dataSubjectApi.file, { personId, stills: true })),
      label: 'Export with camera stills',
      icon: Camera,
      prominence: 'button',
      allowed: mayExport && can('CAMERA_WATCH'),
    },
    {
      label: 'Erase',
      icon: Eraser,
      prominence: 'button',
      danger: true,
      allowed: can('PRIVACY_ERASE') && !holdReason,
      run: () => openDialog(`Erase ${name}`, (close) => <EraseForm subject={subject} close={close} />),
    },
  ]
}

export function DataRequestPage({ personId }: { personId: string }): ReactNode {
  const subject = useLoaded(dataSubjectApi.get, { personId })
  const actions = useActions(subject)
  const { name, erasure, isFormer, holdReason, holdings } = subject
  if (erasure) {
    return (
      <Page title={name} crumbs={CRUMBS} status={<ErasureState erasure={erasure} />}>
        <ErasureSection erasure={erasure} />
      </Page>
    )
  }
  return (
    <Page
      title={name}
      crumbs={CRUMBS}
      actions={actions}
      description={
        isFormer ? 'Their record has gone, and their history is still held.' : particularsOf(subject)
      }
    >
      {holdReason && <Warning title="Nobody can be erased while history is on hold">{holdReason}</Warning>}
      <Section
        title="What is held"
        description="Camera stills may show other people. Look at them before you pass them on."
        flush
      >
        <Table aria-label="What is held" horizontalSpacing="md">
          <Table.Thead>
            <Table.Tr>
              <Table.Th>Records</Table.Th>
              <Table.Th ta="right">Number</Table.Th>
              <Table.Th>If erased</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {holdings.map(({ label, count, fate }) => (
              <Table.Tr key={label}>
                <Table.Td>{label}</Table.Td>
                <Table.Td ta="right">{formatNumber(count)}</Table.Td>
                <Table.Td>{FATES[fate]}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Section>
      <Section
        title="Who viewed their movements"
        description="Each viewer's first look of each kind in an hour."
        flush
      >
        <DataTable
          name="views"
          label="Views"
          endpoint={dataSubjectApi.views}
          fixed={{ personId }}
          defaultSort="-at"
          searchLabel="Search viewers"
          rowKey={({ movementViewId }) => movementViewId}
          columns={[
            { title: 'When', sort: 'at', tight: true, cell: ({ at }) => formatInstant(at) },
            { title: 'Who', cell: ({ viewerName }) => viewerName },
            { title: 'What', cell: ({ kind }) => VIEW_LABELS[kind] },
          ]}
          empty={<EmptyState icon={Eye} title="Nobody has viewed their movements" />}
        />
      </Section>
    </Page>
  )
}
