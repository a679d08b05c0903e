import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toFeature = (featureId: string): Destination =>
  linkOptions({ to: '/settings/feature/$featureId', params: { featureId } })

export function FeatureLink({ featureId, name }: { featureId: string; name: string }): ReactNode {
  return <RecordLink needs="FEATURE_READ" link={toFeature(featureId)} name={name} />
}
