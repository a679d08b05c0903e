import { Button, Group, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import { type ReactNode, useDeferredValue, useRef, useState } from 'react'
import { Broadcast, ListUl, PauseFill, PlayFill, WifiOff } from 'react-bootstrap-icons'
import { type DoorEvent, LIVE_LOG_LENGTH } from '#contracts/events.ts'
import { useLiveState } from '#kit/api/live.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { NothingMatches } from '#kit/table/data-table.tsx'
import { type ListState, ListStateContext, useListState } from '#kit/table/list-state.ts'
import { EventFilters } from './event-filters.tsx'
import { filtersOf } from './event-query.ts'
import { GapsWarning } from './gaps-warning.tsx'
import { LiveRows } from './live-rows.tsx'
import { useLiveLog } from './use-live-log.ts'

export function EventLogPage(): ReactNode {
  const state = useListState()
  const query = useLiveLog(filtersOf(state.values))
  const isStale = useLiveState() === 'stale' || query.isError
  const link = linkOptions({ to: '/monitoring/events', search: state.values })
  return (
    <Page
      title="Live event log"
      status={<Liveness isStale={isStale} />}
      description={`The latest ${formatNumber(LIVE_LOG_LENGTH)} events, as they arrive.`}
      actions={[{ label: 'Search all events', icon: ListUl, prominence: 'button', link }]}
    >
      {isStale && (
        <Warning icon={<WifiOff aria-hidden />} title="This log is stale">
          The connection is down, so newer events are not shown. Doors keep working, and the log will catch up
          by itself.
        </Warning>
      )}
      <GapsWarning siteId={state.values.siteId} />
      <Section flush>
        <QueryState query={query}>
          {({ datums }) => <Log events={datums} state={state} isStale={isStale} />}
        </QueryState>
      </Section>
    </Page>
  )
}

function Liveness({ isStale }: { isStale: boolean }): ReactNode {
  const isConnecting = useLiveState() === 'connecting'
  if (isStale)
    return (
      <StatusBadge tone="warning" icon={WifiOff}>
        Stale
      </StatusBadge>
    )
  if (isConnecting) return <StatusBadge tone="neutral">Connecting</StatusBadge>
  return (
    <StatusBadge tone="good" icon={Broadcast}>
      Live
    </StatusBadge>
  )
}

function Waiting(): ReactNode {
  return (
    <EmptyState icon={Broadcast} title="Waiting for the first event" withHelp>
      Present a fob to a door and it will appear here. A virtual door's own page lets you do that from your
      desk.
    </EmptyState>
  )
}

interface LogProps {
  events: DoorEvent[]
  state: ListState
  isStale: boolean
}

interface Hold {
  events: DoorEvent[]
  by: 'button' | 'scrolling'
}

/** Rows stand still while the log is paused, or scrolled down, so that they do not move from under the reader. */
function Log({ events: latest, state, isStale }: LogProps): ReactNode {
  // At a busy site each update replaces every row in view. Deferred, they are built between frames.
  const events = useDeferredValue(latest)
  const frame = useRef<HTMLDivElement>(null)
  const [hold, setHold] = useState<Hold>()
  const shown = hold?.events ?? events
  const newestShown = shown[0]?.eventId ?? 0
  const waiting = events.filter((event) => event.eventId > newestShown).length

  function resume(): void {
    setHold(undefined)
    frame.current?.scrollTo({ top: 0 })
  }

  function onScroll(isAtTop: boolean): void {
    if (!isAtTop && !hold) setHold({ events, by: 'scrolling' })
    if (isAtTop && hold?.by === 'scrolling') setHold(undefined)
  }

  const filters: ListState = {
    values: state.values,
    set(changes) {
      resume()
      state.set(changes)
    },
  }
  const chosen = Object.keys(state.values)
  if (events.length === 0 && chosen.length === 0) return <Waiting />
  return (
    <ListStateContext value={filters}>
      <EventFilters>
        <Group gap="xs" ml="auto">
          <Text size="xs" c={hold ? undefined : 'dimmed'} fw={hold && 600}>
            {hold
              ? `Paused, with ${waiting === LIVE_LOG_LENGTH ? 'at least ' : ''}${countOf(waiting, 'new event')}`
              : countOf(shown.length, 'event')}
          </Text>
          <Button
            variant={hold ? 'filled' : 'default'}
            leftSection={hold ? <PlayFill aria-hidden /> : <PauseFill aria-hidden />}
            onClick={hold ? resume : () => setHold({ events, by: 'button' })}
          >
            {hold ? 'Resume' : 'Pause'}
          </Button>
        </Group>
      </EventFilters>
      {shown.length === 0 ? (
        <NothingMatches clear={() => filters.set(Object.fromEntries(chosen.map((key) => [key, null])))} />
      ) : (
        <LiveRows events={shown} isStale={isStale} frame={frame} onScroll={onScroll} />
      )}
    </ListStateContext>
  )
}
