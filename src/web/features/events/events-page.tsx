import { Button, Group, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { Broadcast, ChevronLeft, ChevronRight, ListUl } from 'react-bootstrap-icons'
import { areaApi } from '#contracts/areas.ts'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import { eventApi } from '#contracts/events.ts'
import { doorApi } from '#contracts/hardware.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { NothingMatches } from '#kit/table/data-table.tsx'
import { ExportMenu } from '#kit/table/export-menu.tsx'
import { type ListState, ListStateContext, useListState } from '#kit/table/list-state.ts'
import { EventFilters } from './event-filters.tsx'
import { eventQueryOf } from './event-query.ts'
import { EventRows } from './event-rows.tsx'
import { GapsWarning } from './gaps-warning.tsx'

/** The zone in which the filter's dates are read: that of the chosen door or site. */
function useFilterZone({ doorId, siteId }: ListState['values']): string {
  const can = useCan()
  const door = useApi(doorApi.get, doorId && can('DOOR_READ') ? { doorId } : undefined).data
  const site = useApi(areaApi.get, siteId && can('AREA_READ') ? { areaId: siteId } : undefined).data
  return door?.timeZone ?? site?.timeZone ?? DEFAULT_TIME_ZONE
}

export function EventsPage(): ReactNode {
  const { values, set } = useListState()
  const timeZone = useFilterZone(values)
  const input = eventQueryOf(values, timeZone)
  const query = useApi(eventApi.list, input, { keepPrevious: true })

  const filters: ListState = { values, set: (changes) => set({ ...changes, cursor: null }) }
  const chosen = Object.keys(values)
  const clear = (): void => set(Object.fromEntries(chosen.map((key) => [key, null])))
  const link = linkOptions({ to: '/monitoring/event-log' })

  return (
    <Page
      title="Events"
      description="Everything that has happened at your doors, newest first."
      actions={[{ label: 'Live event log', icon: Broadcast, prominence: 'button', link }]}
    >
      <GapsWarning siteId={values.siteId} />
      <Section flush>
        <ListStateContext value={filters}>
          <EventFilters timeZone={timeZone}>
            <ExportMenu list={eventApi.list} input={input} />
          </EventFilters>
        </ListStateContext>
        <QueryState query={query}>
          {(page) => {
            if (page.datums.length === 0)
              return chosen.length > 0 ? <NothingMatches clear={clear} /> : <NoEvents />
            return (
              <div aria-busy={query.isPlaceholderData}>
                <EventRows label="Events" events={page.datums} />
                <CursorPager
                  page={page}
                  cursor={values.cursor ?? null}
                  isBusy={query.isPlaceholderData}
                  onChange={(cursor) => set({ cursor })}
                />
              </div>
            )
          }}
        </QueryState>
      </Section>
    </Page>
  )
}

function NoEvents(): ReactNode {
  return (
    <EmptyState icon={ListUl} title="No events yet" withHelp>
      Add a door, then present a fob to it. Each read, granted or refused, is kept here.
    </EmptyState>
  )
}

interface CursorPagerProps {
  page: OutputOf<typeof eventApi.list>
  cursor: string | null
  isBusy: boolean
  onChange(this: void, cursor: string | null): void
}

function CursorPager({ page, cursor, isBusy, onChange }: CursorPagerProps): ReactNode {
  const { totalCount, countIsCapped, nextCursor } = page
  // A cursor leads only to older events, so the way back is remembered. After a reload it is to the newest.
  const [cameFrom, setCameFrom] = useState<Record<string, string | null>>({})
  const newer = (cursor && cameFrom[cursor]) ?? null

  function turnTo(target: string | null): void {
    onChange(target)
    window.scrollTo({ top: 0 })
  }

  function showOlder(): void {
    if (!nextCursor || isBusy) return
    setCameFrom({ ...cameFrom, [nextCursor]: cursor })
    turnTo(nextCursor)
  }

  return (
    <Group
      justify="space-between"
      gap="xs"
      px="md"
      py="sm"
      style={{ borderTop: '1px solid var(--lintel-line)' }}
    >
      <Text size="xs" c="dimmed" role="status">
        {countIsCapped && 'More than '}
        {countOf(totalCount, 'event')}
      </Text>
      {(cursor || nextCursor) && (
        <Group gap="xs">
          <Button
            variant="default"
            size="xs"
            leftSection={<ChevronLeft aria-hidden />}
            disabled={!cursor}
            onClick={() => turnTo(newer)}
          >
            {newer ? 'Newer' : 'Newest'}
          </Button>
          <Button
            variant="default"
            size="xs"
            rightSection={<ChevronRight aria-hidden />}
            disabled={!nextCursor}
            onClick={showOlder}
          >
            Older
          </Button>
        </Group>
      )}
    </Group>
  )
}
