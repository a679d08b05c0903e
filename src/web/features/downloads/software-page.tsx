import { Anchor } from '@mantine/core'
import type { ReactNode } from 'react'
import { Download, Pencil, Trash, Upload } from 'react-bootstrap-icons'
import { nameOfSoftware, PLATFORM_LABELS, type Software, softwareApi } from '#contracts/software.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call, urlOf } from '#kit/api/call.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail, Mono } from '#kit/page/facts.tsx'
import { Checksum, formatSize } from '#kit/page/file-facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import type { Column } from '#kit/table/rows.tsx'
import { SHARED_COLUMN, SharedFilter, sharingAction } from './sharing.tsx'
import { openNotes, openUpload } from './software-forms.tsx'

const UPLOAD: Action = { label: 'Upload software', icon: Upload, prominence: 'primary', run: openUpload }

function menuOf(software: Software): { name: string; actions: Action[] } {
  const { softwareId } = software
  const name = nameOfSoftware(software)
  const remove = (): void =>
    confirmThen({
      title: `Delete ${name}?`,
      body: 'Nobody will be able to download it.',
      confirmLabel: 'Delete',
      doneLabel: 'Deleted',
      danger: true,
      run: () => call(softwareApi.remove, { softwareId }),
    })
  const actions = [
    { label: 'Edit the notes', icon: Pencil, run: () => openNotes(software) },
    sharingAction(name, software.isShared, (isShared) => call(softwareApi.update, { softwareId, isShared })),
    { label: 'Delete', icon: Trash, danger: true, run: remove },
  ]
  return { name, actions }
}

const COLUMNS: Column<Software>[] = [
  {
    title: 'Name',
    sort: 'name',
    cell: ({ softwareId, name, notes }) => (
      <>
        <Anchor href={urlOf(softwareApi.file, { softwareId })} download>
          {name}
        </Anchor>
        {notes && <Detail>{notes}</Detail>}
      </>
    ),
  },
  { title: 'Version', tight: true, cell: (it) => <Mono>{it.softwareVersion}</Mono> },
  { title: 'Platform', tight: true, cell: (it) => PLATFORM_LABELS[it.platform] },
  SHARED_COLUMN,
  { title: 'Size', tight: true, cell: (it) => formatSize(it.byteCount) },
  { title: 'SHA-256', tight: true, cell: ({ sha256 }) => <Checksum sha256={sha256} /> },
  {
    title: 'Uploaded',
    sort: 'createdAt',
    minor: true,
    tight: true,
    cell: (it) => formatInstant(it.createdAt),
  },
]

export function SoftwarePage(): ReactNode {
  useRequiredAccess(softwareApi.upload.access)
  return (
    <Page title="Software downloads" description="Choose a name to download that version." actions={[UPLOAD]}>
      <Section flush>
        <DataTable
          label="Software"
          endpoint={softwareApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search name, version, notes"
          filters={
            <>
              <ChoiceFilter name="platform" label="Platform" options={PLATFORM_LABELS} />
              <SharedFilter />
            </>
          }
          rowKey={(software) => software.softwareId}
          rowMenu={menuOf}
          columns={COLUMNS}
          empty={
            <EmptyState icon={Download} title="No software yet" actions={[UPLOAD]}>
              Upload a tool or a driver, and choose whether installers can see it.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
