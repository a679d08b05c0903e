import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { FileEarmarkBinary, Upload } from 'react-bootstrap-icons'
import { firmwareApi } from '#contracts/firmware.ts'
import { DEVICE_TYPE_LABELS } from '#domain/hardware/device-types.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Mono } from '#kit/page/facts.tsx'
import { Checksum, formatSize } from '#kit/page/file-facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { ChannelBadge } from './cells.tsx'

export function ImagesSection(): ReactNode {
  const publish: Action = {
    label: 'Go to publishing',
    icon: Upload,
    prominence: 'button',
    allowed: useCan()('KMSUSER_USER'),
    link: linkOptions({ to: '/vendor/firmware' }),
  }
  return (
    <Section title="Images" description="What the provider offers to this client." actions={[publish]} flush>
      <DataTable
        name="images"
        label="Images"
        endpoint={firmwareApi.images}
        exportable
        defaultSort="-createdAt"
        searchLabel="Search images by version or notes"
        filters={<ChoiceFilter name="deviceType" label="Type of image" options={DEVICE_TYPE_LABELS} />}
        rowKey={(image) => image.firmwareImageId}
        columns={[
          { title: 'Type', sort: 'deviceType', cell: (image) => DEVICE_TYPE_LABELS[image.deviceType] },
          { title: 'Version', tight: true, cell: (image) => <Mono>{image.firmwareVersion}</Mono> },
          { title: 'Channel', tight: true, cell: (image) => <ChannelBadge channel={image.channel} /> },
          { title: 'What has changed', cell: (image) => image.notes },
          { title: 'Size', tight: true, cell: (image) => formatSize(image.byteCount) },
          { title: 'SHA-256', minor: true, tight: true, cell: ({ sha256 }) => <Checksum sha256={sha256} /> },
          {
            title: 'Published',
            sort: 'createdAt',
            tight: true,
            cell: (image) => formatInstant(image.createdAt),
          },
        ]}
        empty={
          <EmptyState icon={FileEarmarkBinary} title="No images yet">
            They are listed here once the provider has released them.
          </EmptyState>
        }
      />
    </Section>
  )
}
