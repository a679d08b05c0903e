import { Anchor, Group } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ArrowRepeat, FileEarmarkText, Pencil, Tags, Trash, Upload } from 'react-bootstrap-icons'
import type { TextState } from '#contracts/core/large-files.ts'
import { type Document, documentApi, type FoundDocument } from '#contracts/documentation.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call, urlOf } from '#kit/api/call.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail } from '#kit/page/facts.tsx'
import { formatSize } from '#kit/page/file-facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { useListState } from '#kit/table/list-state.ts'
import type { Column } from '#kit/table/rows.tsx'
import { DOCUMENTATION, openEditing, openReplacing } from './document-forms.tsx'
import { Marked } from './public/marked.tsx'
import { SHARED_COLUMN, SharedFilter, sharingAction } from './sharing.tsx'

const TAGS = { label: 'Tags', link: linkOptions({ to: '/vendor/documentation/tags' }) }

export const UPLOAD: Action = {
  label: 'Upload a document',
  icon: Upload,
  prominence: 'primary',
  link: linkOptions({ to: '/vendor/documentation/upload' }),
}

const TEXT_NOTES: Record<TextState, string | undefined> = {
  whole: undefined,
  part: 'Only the first part of its text is searched',
  none: 'It has no text to search',
  unreadable: 'Its text could not be read. It may be damaged, or have a password',
}

export function TagLink({ tag }: { tag: string }): ReactNode {
  return (
    <TextLink to="/vendor/documentation/tag/$tag" params={{ tag }} py={2} miw={24}>
      {tag}
    </TextLink>
  )
}

function actionsOf(document: Document): Action[] {
  const { documentId, title } = document
  const remove = (): void =>
    confirmThen({
      title: `Delete ${title}?`,
      body: `Its file is deleted too${document.isShared ? ", and it leaves installers' Help" : ''}.`,
      confirmLabel: 'Delete',
      doneLabel: 'Deleted',
      danger: true,
      run: () => call(documentApi.remove, { documentId }),
    })
  return [
    { label: 'Edit', icon: Pencil, run: () => openEditing(document) },
    { label: 'Replace the file', icon: ArrowRepeat, run: () => openReplacing(document) },
    sharingAction(title, document.isShared, (isShared) => call(documentApi.update, { documentId, isShared })),
    { label: 'Delete', icon: Trash, danger: true, run: remove },
  ]
}

function TitleCell({ documentId, title, description, excerpt }: FoundDocument): ReactNode {
  const { query } = useListState().values
  return (
    <>
      <Anchor href={urlOf(documentApi.file, { documentId })} download>
        {title}
      </Anchor>
      {description && <Detail>{description}</Detail>}
      {excerpt && (
        <Detail>
          <Marked text={excerpt} query={query} />
        </Detail>
      )}
    </>
  )
}

const COLUMNS: Column<FoundDocument>[] = [
  { title: 'Title', sort: 'title', cell: (document) => <TitleCell {...document} /> },
  {
    title: 'Tags',
    cell: ({ tags }) =>
      tags.length > 0 && (
        <Group gap="0 12px">
          {tags.map((tag) => (
            <TagLink key={tag} tag={tag} />
          ))}
        </Group>
      ),
  },
  SHARED_COLUMN,
  {
    title: 'File',
    cell: ({ fileName, byteCount, textState }) => (
      <div>
        {formatSize(byteCount)}
        <Detail>{fileName}</Detail>
        {TEXT_NOTES[textState] && <Detail>{TEXT_NOTES[textState]}</Detail>}
      </div>
    ),
  },
  {
    title: 'Uploaded',
    sort: 'uploadedAt',
    minor: true,
    tight: true,
    cell: (it) => formatInstant(it.uploadedAt),
  },
]

/** Every document, or those with one tag. */
export function DocumentsPage({ tag }: { tag?: string }): ReactNode {
  useRequiredAccess(documentApi.upload.access)
  return (
    <Page
      title={tag ? `Documents tagged ${tag}` : 'Documentation'}
      crumbs={tag ? [DOCUMENTATION, TAGS] : []}
      description={!tag && 'Guides and notes, for staff and for installers.'}
      actions={[{ ...TAGS, icon: Tags, prominence: 'button' }, UPLOAD]}
    >
      <Section flush>
        <DataTable
          label="Documents"
          endpoint={documentApi.list}
          fixed={tag ? { tag } : undefined}
          exportable
          defaultSort="title"
          searchLabel="Search titles, tags and text"
          filters={<SharedFilter />}
          rowKey={(document) => document.documentId}
          rowMenu={(document) => ({ name: document.title, actions: actionsOf(document) })}
          columns={COLUMNS}
          empty={
            <EmptyState
              icon={FileEarmarkText}
              title={tag ? 'No document has this tag' : 'No documents yet'}
              actions={[UPLOAD]}
            >
              Upload a manual or a wiring guide, and choose whether installers can see it.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
