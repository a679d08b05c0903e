import { Progress, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Archive, Trash } from 'react-bootstrap-icons'
import { CLIENT_EXPORT_DAYS, type ClientExport, clientExportApi } from '#contracts/privacy.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { downloadAction } from '#kit/actions/download.ts'
import { call, urlOf } from '#kit/api/call.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatSize } from '#kit/page/file-facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { useFollow } from './use-follow.ts'

const START: Action = {
  label: 'Make an export',
  icon: Archive,
  prominence: 'primary',
  run: () =>
    confirmThen({
      title: 'Export all data',
      body: `It will hold every record and picture that you may read, everyone's movements among them. It is kept for ${CLIENT_EXPORT_DAYS} days, and each download is in the audit log.`,
      confirmLabel: 'Make the export',
      doneLabel: 'The export has begun',
      run: () => call(clientExportApi.start, {}),
    }),
}

function actionsOf({ clientExportId, partSizes, canDownload }: ClientExport): Action[] {
  const downloads = partSizes.map(
    (size, index): Action => ({
      ...downloadAction(urlOf(clientExportApi.file, { clientExportId, part: index + 1 })),
      label: `Download${partSizes.length > 1 ? ` part ${index + 1}` : ''} (${formatSize(size)})`,
      prominence: 'button',
      allowed: canDownload,
    }),
  )
  const run = (): void =>
    confirmThen({
      title: 'Delete an export',
      body: 'Copies that have been downloaded are not affected.',
      confirmLabel: 'Delete',
      doneLabel: 'Deleted',
      danger: true,
      run: () => call(clientExportApi.remove, { clientExportId }),
    })
  return [...downloads, { label: 'Delete', icon: Trash, prominence: 'button', danger: true, run }]
}

function standingOf({ state, expiresAt, canDownload }: ClientExport): string {
  if (state === 'making') return 'It is being made. You can leave this page.'
  if (state === 'failed') return 'It could not be made. Delete it and try again.'
  return canDownload
    ? `It is ready, and is kept until ${formatInstant(expiresAt)}.`
    : 'It was made by someone with rights that you lack, so you cannot download it.'
}

export function DataExportPage(): ReactNode {
  const { datums } = useLoaded(clientExportApi.list, {})
  const isMaking = datums.some(({ state }) => state === 'making')
  useFollow(clientExportApi.list, isMaking)
  return (
    <Page
      title="Export all data"
      description="Your organisation's records and pictures, for a program to read. It holds no PIN, password or key."
      actions={[{ ...START, allowed: !isMaking }]}
    >
      {datums.length === 0 && (
        <Section>
          <EmptyState icon={Archive} title="There is no export. Make one when you need it" />
        </Section>
      )}
      {datums.map((it) => (
        <Section
          key={it.clientExportId}
          title={`Begun ${formatInstant(it.requestedAt)} by ${it.requestedBy}`}
          actions={actionsOf(it)}
        >
          <Stack gap="xs">
            <Text role="status">{standingOf(it)}</Text>
            {it.state === 'making' && <Progress value={it.percent} aria-label="Progress of the export" />}
            {it.leftOut.length > 0 && (
              <Text size="sm">
                Left out for want of a permission: {it.leftOut.join(', ').replaceAll('_', ' ')}.
              </Text>
            )}
          </Stack>
        </Section>
      ))}
    </Page>
  )
}
