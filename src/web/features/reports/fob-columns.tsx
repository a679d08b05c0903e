import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Findings, ReportedFob, ReportedRead } from '#contracts/fob-reports.ts'
import { REASON_LABELS } from '#domain/access/rules.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { DoorLink } from '#features/doors/public/door-link.tsx'
import { When } from '#features/events/public/event-cells.tsx'
import { FobLink } from '#features/fobs/public/fob-link.tsx'
import { FobStatusBadges } from '#features/fobs/public/fob-status.tsx'
import { PersonLink } from '#features/people/public/person-link.tsx'
import { Detail } from '#kit/page/facts.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import type { Column } from '#kit/table/rows.tsx'
import { ReportChart } from './public/report-chart.tsx'

type WithRead = { lastRead: ReportedRead | null }

export const FOB_COLUMNS: Column<ReportedFob>[] = [
  {
    title: 'Fob',
    sort: 'fobName',
    cell: ({ fobId, fobName, status }) => (
      <Group gap={6}>
        <FobLink fobId={fobId} name={fobName} />
        {status !== 'live' && <FobStatusBadges fob={{ status, validityState: 'current' }} />}
      </Group>
    ),
  },
  {
    title: 'Person',
    sort: 'personName',
    cell: (it) => <PersonLink personId={it.personId} name={it.personName} />,
  },
  { title: 'Home', minor: true, cell: (it) => <AreaLink areaId={it.homeAreaId} name={it.homeName} /> },
]

export function readColumns(sort: string): Column<WithRead>[] {
  return [
    { title: 'Last read', sort, tight: true, cell: ({ lastRead }) => lastRead && <When event={lastRead} /> },
    {
      title: 'Door',
      cell: ({ lastRead }) =>
        lastRead && (
          <>
            <DoorLink doorId={lastRead.siteIsGone ? null : lastRead.doorId} name={lastRead.doorName} />
            <Detail>{lastRead.areaName}</Detail>
          </>
        ),
    },
  ]
}

export function Outcome({ read: { granted, direction, reason } }: { read: ReportedRead }): ReactNode {
  if (granted) return <StatusBadge tone="good">{direction === 'out' ? 'Went out' : 'Came in'}</StatusBadge>
  return <StatusBadge tone="bad">{reason ? REASON_LABELS[reason] : 'Refused'}</StatusBadge>
}

/** For a report whose headline and chart the server words, as it does for its files. */
export const FINDINGS = {
  headline: ({ totals }: { totals: Findings }): string => totals.headline,
  chart: ({ totals }: { totals: Findings }): ReactNode => totals.chart && <ReportChart {...totals.chart} />,
}

export const OF_FOBS = {
  ...FINDINGS,
  searchLabel: 'Search by name or fob',
  rowKey: ({ fobId }: ReportedFob): string => fobId,
}
