import { Box, Button, Group, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Calendar2Check, FileEarmarkBarGraph } from 'react-bootstrap-icons'
import type * as z from 'zod'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import { DEFAULT_PAGE_SIZE } from '#contracts/core/lists.ts'
import { REPORT_TITLES, type ReportType, type ReportWarning } from '#contracts/reports.ts'
import type { Action } from '#kit/actions/action.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan, useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { SearchFilter } from '#kit/table/filters.tsx'
import { ListStateContext, useListState } from '#kit/table/list-state.ts'
import { Pager, PastTheEnd } from '#kit/table/pager.tsx'
import { Rows, type RowsProps } from '#kit/table/rows.tsx'
import { ReportDownloads } from './report-downloads.tsx'
import { ReportWarnings } from './report-warnings.tsx'

const CRUMBS = [{ label: 'Reports', link: linkOptions({ to: '/monitoring/report' }) }]

interface Result<Row, Totals> {
  datums: Row[]
  totalCount: number
  totals: Totals
  warnings: ReportWarning[]
  generatedAt: string
}

interface ReportPageProps<Row, Totals> extends Omit<RowsProps<NoInfer<Row>>, 'label'> {
  /** From `reportApi`. */
  api: { type: ReportType; list: Endpoint<z.ZodObject, z.ZodType<Result<Row, Totals>>>; file: Endpoint }
  description: ReactNode
  /** Controls that use `useFilter`. They stand in a row that wraps. */
  filters: ReactNode
  /** Without it there is no search box. */
  searchLabel?: string
  /** The order until the user chooses one. */
  defaultSort: string
  /** What was found, in a sentence with no full stop. With no rows it says so. */
  headline(this: void, result: NoInfer<Result<Row, Totals>>): ReactNode
  /** Drawn between the headline and the table, if there are rows. */
  chart?(this: void, result: NoInfer<Result<Row, Totals>>): ReactNode
  /** What to try, when there are no rows. */
  emptyHint?: ReactNode
  /** In the page's header, before "Schedule this report". */
  actions?: readonly Action[]
  /** Until this is true nothing is fetched, and the hint is shown: for a filter that has no default. */
  isReady?(this: void, values: Record<string, string>): boolean
}

/** A report, with its filters, sort and page in the URL. */
export function ReportPage<Row, Totals>(props: ReportPageProps<Row, Totals>): ReactNode {
  const {
    api,
    description,
    filters,
    searchLabel,
    defaultSort,
    headline,
    chart,
    emptyHint,
    actions = [],
  } = props
  useRequiredAccess(api.list.access)
  const can = useCan()
  const state = useListState()
  const valuesFor = ({ input }: Endpoint): Record<string, string> =>
    Object.fromEntries(Object.entries(state.values).filter(([key]) => key in input.shape))
  const isReady = props.isReady?.(state.values) ?? true
  const input = { sort: defaultSort, per_page: DEFAULT_PAGE_SIZE, ...valuesFor(api.list) }
  const query = useApi(api.list, isReady ? input : undefined, { keepPrevious: true })

  const chosen = Object.keys(valuesFor(api.list))
  const clear = (): void => state.set(Object.fromEntries(chosen.map((key) => [key, null])))

  const title = REPORT_TITLES[api.type]
  const asked = { sort: defaultSort, ...valuesFor(api.file) }
  const schedule: Action = {
    label: 'Schedule this report',
    icon: Calendar2Check,
    prominence: 'button',
    allowed: can('SCHEDULEDREPORT_ADD'),
    link: linkOptions({
      to: '/monitoring/scheduled-report/create',
      search: { reportType: api.type, filters: new URLSearchParams(valuesFor(api.file)).toString() },
    }),
  }

  function draw(result: Result<Row, Totals>): ReactNode {
    const { datums, totalCount, generatedAt } = result
    const drawn = datums.length > 0 && chart?.(result)
    return (
      <div aria-busy={query.isPlaceholderData}>
        <Group justify="space-between" gap="xs" px="md" py="sm">
          <Box flex="1 1 16rem">
            <Text fw={600} role="status">
              {headline(result)}
            </Text>
            <Text size="xs" c="dimmed">
              Run at {formatInstant(generatedAt)}
            </Text>
          </Box>
          <ReportDownloads file={api.file} input={asked} />
        </Group>
        {totalCount === 0 && (
          <EmptyState icon={FileEarmarkBarGraph} title="Nothing to report" withHelp>
            {emptyHint}
          </EmptyState>
        )}
        {totalCount > 0 && datums.length === 0 && <PastTheEnd rewind={() => state.set({})} />}
        {datums.length > 0 && (
          <>
            {drawn && (
              <Box px="md" pb="md">
                {drawn}
              </Box>
            )}
            <Rows
              {...props}
              label={title}
              rows={datums}
              sorting={{ sort: input.sort, onSort: (sort) => state.set({ sort }) }}
            />
            <Pager state={state} perPage={Number(input.per_page)} totalCount={totalCount} />
          </>
        )}
      </div>
    )
  }

  return (
    <Page title={title} crumbs={CRUMBS} description={description} actions={[...actions, schedule]}>
      <ListStateContext value={state}>
        <Group gap="xs" role="search" aria-label="Filters">
          {filters}
          {searchLabel && <SearchFilter label={searchLabel} />}
        </Group>
        {isReady && <ReportWarnings warnings={query.data?.warnings ?? []} />}
        <Section flush>
          {isReady ? (
            <>
              <QueryState query={query}>{draw}</QueryState>
              {query.isError && chosen.length > 0 && (
                <Button variant="default" m="md" mt={0} onClick={clear}>
                  Clear the filters
                </Button>
              )}
            </>
          ) : (
            <EmptyState icon={FileEarmarkBarGraph} title="Choose what to report on" withHelp>
              {emptyHint}
            </EmptyState>
          )}
        </Section>
      </ListStateContext>
    </Page>
  )
}
