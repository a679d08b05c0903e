import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toTimeProfile = (timeProfileId: string): Destination =>
  linkOptions({ to: '/management/time-profile/$timeProfileId', params: { timeProfileId } })

export function TimeProfileLink({
  timeProfileId,
  name,
}: {
  timeProfileId: string | null
  name: string | null
}): ReactNode {
  return (
    <RecordLink needs="TIMEPROFILE_READ" link={timeProfileId && toTimeProfile(timeProfileId)} name={name} />
  )
}
