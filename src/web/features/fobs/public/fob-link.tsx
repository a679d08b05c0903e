import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'
import { type Noun, useNoun } from './noun.ts'

export const toFob = (fobId: string, noun: Noun = 'fob'): Destination =>
  linkOptions({ to: '/administration/$noun/$fobId', params: { noun, fobId } })

export function FobLink({ fobId, name }: { fobId: string | null; name: string | null }): ReactNode {
  const noun = useNoun()
  return <RecordLink needs="FOB_READ" link={fobId && toFob(fobId, noun)} name={name} />
}
