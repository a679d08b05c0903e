import { Group, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { FileEarmarkBarGraph, GraphUpArrow } from 'react-bootstrap-icons'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import { DEFAULT_PAGE_SIZE } from '#contracts/core/lists.ts'
import { BUSIEST_FOBS, USUAL_DAYS, usageDashboardApi } from '#contracts/fob-reports.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import { useApi } from '#kit/api/queries.ts'
import { useCan, useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf, formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { type ListState, ListStateContext, useListState } from '#kit/table/list-state.ts'
import { Pager, PastTheEnd } from '#kit/table/pager.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { FOB_COLUMNS } from './fob-columns.tsx'
import { ReportWarnings } from './public/report-warnings.tsx'
import classes from './reports.module.css'

type Usage = OutputOf<typeof usageDashboardApi>
type Row = Usage['datums'][number]

/** Both must hold, as two reads are many times the usual for a fob that is seldom used. */
const UNUSUAL = { times: 3, reads: 10 }

const isUnusual = ({ reads, dailyAverage }: Row): boolean =>
  reads >= UNUSUAL.reads && reads >= UNUSUAL.times * dailyAverage

export function UsageDashboardPage(): ReactNode {
  useRequiredAccess(usageDashboardApi.access)
  const can = useCan()
  const state = useListState()
  const { siteId } = state.values
  const query = useApi(usageDashboardApi, { siteId }, { keepPrevious: true })
  return (
    <Page
      title="Excessive usage dashboard"
      description={`The ${BUSIEST_FOBS} fobs read most in the last 24 hours, each against its own daily average over the ${USUAL_DAYS} days before.`}
      actions={[
        {
          label: 'Report on a period',
          icon: FileEarmarkBarGraph,
          prominence: 'button',
          allowed: can('FOB_READ', 'EVENT_READ'),
          link: linkOptions({ to: '/monitoring/report/excessive-token-usage', search: { siteId } }),
        },
      ]}
    >
      <ListStateContext value={state}>
        <Group gap="xs" role="search" aria-label="Filters">
          {can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
          <ChoiceFilter name="show" label="Show" options={{ unusual: 'Only the unusual' }} />
        </Group>
      </ListStateContext>
      <ReportWarnings warnings={query.data?.warnings ?? []} />
      <Section flush>
        <QueryState query={query}>{(usage) => <Busiest usage={usage} state={state} />}</QueryState>
      </Section>
    </Page>
  )
}

function Busiest({ usage: { datums, from, to }, state }: { usage: Usage; state: ListState }): ReactNode {
  const { siteId, show, page = '1' } = state.values
  const unusual = datums.filter(isUnusual)
  const rows = show === 'unusual' ? unusual : datums
  if (rows.length === 0) {
    const title =
      datums.length > 0 ? 'No fob was used unusually often' : 'No fob was read in the last 24 hours'
    return <EmptyState icon={GraphUpArrow} title={title} withHelp />
  }
  const shown = rows.slice((Number(page) - 1) * DEFAULT_PAGE_SIZE, Number(page) * DEFAULT_PAGE_SIZE)
  if (shown.length === 0) return <PastTheEnd rewind={() => state.set({})} />
  const most = Math.max(...rows.flatMap((it) => [it.reads, it.dailyAverage]))
  const shareOf = (count: number): string => `${(100 * count) / most}%`
  return (
    <>
      <Text fw={600} px="md" pt="sm" role="status">
        {unusual.length > 0 ? countOf(unusual.length, 'fob was', 'fobs were') : 'No fob was'} used unusually
        often
      </Text>
      <Text size="xs" c="dimmed" px="md" pb="sm">
        Unusual is {UNUSUAL.reads} reads or more, and at least {UNUSUAL.times} times the fob's average. As at{' '}
        {formatInstant(to)}.
      </Text>
      <Rows<Row>
        label="Busiest fobs"
        rows={shown}
        rowKey={(row) => row.fobId}
        columns={[
          ...FOB_COLUMNS,
          {
            title: 'Last 24 hours',
            tight: true,
            cell: ({ fobId, reads }) => (
              <RecordLink
                needs="EVENT_READ"
                link={linkOptions({ to: '/monitoring/events', search: { fobId, siteId, from, to } })}
                name={countOf(reads, 'read')}
              />
            ),
          },
          { title: 'Daily average', tight: true, cell: (row) => row.dailyAverage.toFixed(1) },
          {
            title: 'Against the average',
            cell: (row) => (
              <>
                <span className={classes.gauge} aria-hidden>
                  <i style={{ width: shareOf(row.reads) }} />
                  <b style={{ left: shareOf(row.dailyAverage) }} />
                </span>
                <Comparison row={row} />
              </>
            ),
          },
        ]}
      />
      <Pager state={state} perPage={DEFAULT_PAGE_SIZE} totalCount={rows.length} />
    </>
  )
}

function Comparison({ row }: { row: Row }): ReactNode {
  const words =
    row.dailyAverage > 0 ? `${(row.reads / row.dailyAverage).toFixed(1)} times` : 'No earlier reads'
  if (isUnusual(row)) return <StatusBadge tone="warning">Unusual: {words.toLowerCase()}</StatusBadge>
  return (
    <Text size="xs" c="dimmed">
      {words}
    </Text>
  )
}
