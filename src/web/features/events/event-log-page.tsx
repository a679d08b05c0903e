import { Alert, Button, Group, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import { type ReactNode, useMemo, useRef, useState } from 'react'
import { Broadcast, ListUl, PauseFill, PlayFill, WifiOff } from 'react-bootstrap-icons'
import { type DoorEvent, LIVE_LOG_LENGTH } from '#contracts/events.ts'
import { ALARM_PRIORITY } from '#domain/events/event-types.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import { useLiveState } from '#kit/api/live.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { NothingMatches } from '#kit/table/data-table.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { type ListState, ListStateContext, useListState } from '#kit/table/list-state.ts'
import { GapsWarning } from './gaps-warning.tsx'
import { LiveRows } from './live-rows.tsx'
import { useLiveLog } from './use-live-log.ts'

const SHOW = { refusals: 'Refusals', alarms: 'Alerts and alarms' }

export function EventLogPage(): ReactNode {
  const query = useLiveLog()
  const state = useListState()
  const isStale = useLiveState() === 'stale' || query.isError
  const link = linkOptions({ to: '/monitoring/events' })
  return (
    <Page
      title="Live event log"
      status={<Liveness isStale={isStale} />}
      description={`The latest ${formatNumber(LIVE_LOG_LENGTH)} events, as they arrive.`}
      actions={[{ label: 'Search all events', icon: ListUl, prominence: 'button', link }]}
    >
      {isStale && (
        <Alert color="yellow" icon={<WifiOff aria-hidden />} title="This log is stale">
          The connection is down, so newer events are not shown. Doors keep working, and the log will catch up
          by itself.
        </Alert>
      )}
      <GapsWarning siteId={state.values.siteId} />
      <Section flush>
        <QueryState query={query}>
          {(events) =>
            events.length === 0 ? <Waiting /> : <Log events={events} state={state} isStale={isStale} />
          }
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

function narrow(
  events: readonly DoorEvent[],
  show: string | undefined,
  siteId: string | undefined,
): DoorEvent[] {
  return events.filter((event) => {
    if (siteId && event.siteId !== siteId) return false
    if (show === 'refusals') return event.granted === false
    return show !== 'alarms' || event.alarmPriority !== ALARM_PRIORITY.none
  })
}

/** Rows stand still while the log is paused, or scrolled down, so that they do not move from under the reader. */
function Log({
  events,
  state,
  isStale,
}: {
  events: DoorEvent[]
  state: ListState
  isStale: boolean
}): ReactNode {
  const can = useCan()
  const frame = useRef<HTMLDivElement>(null)
  const [hold, setHold] = useState<{ events: DoorEvent[]; by: 'button' | 'scrolling' }>()
  const { show, siteId } = state.values

  const source = hold?.events ?? events
  const shown = useMemo(() => narrow(source, show, siteId), [source, show, siteId])
  const newestHeld = source[0]?.eventId ?? 0
  const waiting = narrow(events, show, siteId).filter((event) => event.eventId > newestHeld).length

  function resume(): void {
    setHold(undefined)
    frame.current?.scrollTo({ top: 0 })
  }

  function onScroll(isAtTop: boolean): void {
    if (!isAtTop && !hold) setHold({ events, by: 'scrolling' })
    if (isAtTop && hold?.by === 'scrolling') setHold(undefined)
  }

  return (
    <ListStateContext value={state}>
      <Group gap="xs" px="md" py="sm">
        <ChoiceFilter name="show" label="Every event" options={SHOW} />
        {can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
        <Group gap="xs" ml="auto">
          <Text size="xs" c={hold ? undefined : 'dimmed'} fw={hold && 600}>
            {hold ? `Paused, with ${countOf(waiting, 'new event')}` : countOf(shown.length, 'event')}
          </Text>
          <Button
            variant={hold ? 'filled' : 'default'}
            leftSection={hold ? <PlayFill aria-hidden /> : <PauseFill aria-hidden />}
            onClick={hold ? resume : () => setHold({ events, by: 'button' })}
          >
            {hold ? 'Resume' : 'Pause'}
          </Button>
        </Group>
      </Group>
      {shown.length === 0 ? (
        <NothingMatches clear={() => state.set({ show: null, siteId: null })} />
      ) : (
        <LiveRows events={shown} isStale={isStale} frame={frame} onScroll={onScroll} />
      )}
    </ListStateContext>
  )
}
