import type { ReactNode } from 'react'
import type { Permission } from '#contracts/permissions.ts'
import { useCan } from '../api/session.ts'
import { type Destination, TextLink } from './links.tsx'

/** A record's name: a link if the user may follow it, and plain text if not. */
export function RecordLink({
  needs,
  link,
  name,
}: {
  needs: Permission
  link: Destination | null | ''
  name: string | null
}): ReactNode {
  const can = useCan()
  return name && link && can(needs) ? <TextLink {...link}>{name}</TextLink> : name
}
