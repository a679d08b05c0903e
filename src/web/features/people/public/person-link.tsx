import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toPerson = (personId: string): Destination =>
  linkOptions({ to: '/administration/person/$personId', params: { personId } })

export function PersonLink({ personId, name }: { personId: string | null; name: string | null }): ReactNode {
  return <RecordLink needs="PERSON_READ" link={personId && toPerson(personId)} name={name} />
}
