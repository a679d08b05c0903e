import { Button, Group, SegmentedControl, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { CalendarCheck } from 'react-bootstrap-icons'
import { expiryApi, WARNING_DAYS } from '#contracts/expiry.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { useExtendAction } from '#features/bulk/public/bulk-actions.tsx'
import { PersonLink } from '#features/people/public/person-link.tsx'
import { useApi } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { capitalise, countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { useListState } from '#kit/table/list-state.ts'
import { useFobCrumbs } from './fob-actions.tsx'
import { FobTabs } from './fob-tabs.tsx'
import { FobLink } from './public/fob-link.tsx'
import { useNoun } from './public/noun.ts'

const HORIZONS = [7, WARNING_DAYS, 90, 365].map((days) => ({ value: String(days), label: `${days} days` }))
const WHOSE = { fob: 'Its own', holder: "Its holder's", both: "Its own and its holder's" }

export function ExpiringFobsPage(): ReactNode {
  const noun = useNoun()
  const extend = useExtendAction(noun)
  const { values, set } = useListState()
  const days = values.days ?? String(WARNING_DAYS)
  const forecast = useApi(expiryApi.forecast, { days: Number(days) }, { keepPrevious: true })

  return (
    <Page
      title={`Expiring ${noun}s`}
      crumbs={useFobCrumbs()}
      description="Those that will stop by their own end date or their holder's. Select some to extend them."
    >
      <FobTabs />
      <Section title="By last day">
        <Stack gap="sm" align="flex-start">
          <SegmentedControl
            aria-label="Look ahead"
            size="xs"
            data={HORIZONS}
            value={days}
            onChange={(next) => set({ days: next, day: null })}
          />
          <QueryState query={forecast}>
            {({ datums }) => (
              <Group gap={6}>
                {datums.map(({ day, count }) => (
                  <Button
                    key={day}
                    size="xs"
                    variant={day === values.day ? 'filled' : 'default'}
                    aria-pressed={day === values.day}
                    onClick={() => set({ day: day === values.day ? null : day })}
                  >
                    {formatLocalDate(day)}: {countOf(count, noun)}
                  </Button>
                ))}
              </Group>
            )}
          </QueryState>
        </Stack>
      </Section>
      <Section flush>
        <DataTable
          label={`Expiring ${noun}s`}
          endpoint={expiryApi.list}
          exportable
          defaultSort="validTo"
          searchLabel={`Search ${noun} or holder`}
          selectable={{ nameOf: (fob) => fob.name, actions: extend }}
          rowKey={(fob) => fob.fobId}
          columns={[
            {
              title: capitalise(noun),
              sort: 'name',
              cell: (fob) => <FobLink fobId={fob.fobId} name={fob.name} />,
            },
            { title: 'Valid to', sort: 'validTo', tight: true, cell: (fob) => formatLocalDate(fob.validTo) },
            { title: 'Whose date', cell: (fob) => WHOSE[fob.endedBy] },
            { title: 'Holder', cell: (fob) => <PersonLink personId={fob.personId} name={fob.personName} /> },
            { title: 'Home', minor: true, cell: (fob) => fob.homeName },
          ]}
          empty={
            <EmptyState icon={CalendarCheck} title={`No ${noun} expires in the next ${days} days`}>
              The home page warns you {WARNING_DAYS} days ahead.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
