import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

const LIST: Crumb = { label: 'Comm devices', link: linkOptions({ to: '/management/comm-devices' }) }

export const toCommDevice = (commDeviceId: string): Destination =>
  linkOptions({ to: '/management/comm-device/$commDeviceId', params: { commDeviceId } })

export const toCommissioning = (commDeviceId: string): Destination =>
  linkOptions({ to: '/management/comm-device/$commDeviceId/commission', params: { commDeviceId } })

export function commDeviceCrumbs(device?: { commDeviceId: string; name: string }): Crumb[] {
  return device ? [LIST, { label: device.name, link: toCommDevice(device.commDeviceId) }] : [LIST]
}

export function CommDeviceLink({
  commDeviceId,
  name,
}: {
  commDeviceId: string | null
  name: string | null
}): ReactNode {
  return <RecordLink needs="COMMDEVICE_READ" link={commDeviceId && toCommDevice(commDeviceId)} name={name} />
}
