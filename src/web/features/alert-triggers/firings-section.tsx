import { Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Bell } from 'react-bootstrap-icons'
import { alertLogApi, FIRING_STATE_LABELS, type Firing, type FiringState } from '#contracts/alert-log.ts'
import { KEPT_DAYS } from '#contracts/messages.ts'
import { describeLateness } from '#domain/events/event-time.ts'
import { useRefreshEvery } from '#kit/api/polling.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf, formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { AlertTriggerLink } from './public/alert-trigger-link.tsx'
import { Priority } from './trigger-badges.tsx'

const REFRESH_MS = 5000

const TONES: Record<FiringState, Tone> = {
  waiting: 'info',
  cleared: 'good',
  cancelled: 'neutral',
  fired: 'warning',
  escalated: 'bad',
}

function accountOf({ state, dueAt, endedAt, toldCount, timeZone }: Firing): string {
  if (state === 'waiting') return dueAt ? `Until ${formatInstant(dueAt, timeZone)}` : ''
  if (state === 'cleared')
    return endedAt ? `It ended at ${formatInstant(endedAt, timeZone)}` : 'Its controller has gone'
  if (state === 'cancelled') return 'Its trigger stopped watching'
  return toldCount > 0 ? `${countOf(toldCount, 'person', 'people')} on call` : 'Nobody was told'
}

function Aside({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="xs" c="dimmed" fw={400} mt={2}>
      {children}
    </Text>
  )
}

function When({ firing }: { firing: Firing }): ReactNode {
  const lateness = describeLateness(firing)
  return (
    <>
      {formatInstant(firing.dateTime, firing.timeZone)}
      {lateness && <Aside>Arrived {lateness} late</Aside>}
    </>
  )
}

/** What every trigger has matched, or what one has. */
export function FiringsSection({ alertTriggerId }: { alertTriggerId?: string }): ReactNode {
  useRefreshEvery(REFRESH_MS, alertLogApi.firings)
  if (!useCan()(...alertLogApi.firings.access)) return null
  return (
    <Section
      title="Triggered"
      description={`The events that matched in the last ${KEPT_DAYS} days, and what came of each.`}
      flush
    >
      <DataTable
        label="Triggered"
        name="firings"
        endpoint={alertLogApi.firings}
        fixed={{ alertTriggerId }}
        exportable
        defaultSort="-dateTime"
        searchLabel="Search trigger, door, site"
        filters={<ChoiceFilter name="state" label="Outcome" options={FIRING_STATE_LABELS} />}
        rowKey={(row) => row.alertFiringId}
        columns={[
          {
            title: 'Event',
            cell: (row) => (
              <>
                <Group gap="2px 8px">
                  <TextLink to="/monitoring/event/$eventId" params={{ eventId: String(row.eventId) }}>
                    {row.headline}
                  </TextLink>
                  <Priority alarmPriority={row.alarmPriority} />
                </Group>
                <Aside>
                  {row.placeName}, {row.siteName}
                </Aside>
              </>
            ),
          },
          {
            title: 'Trigger',
            hidden: alertTriggerId !== undefined,
            cell: (row) =>
              row.isOrphan ? (
                row.triggerName
              ) : (
                <AlertTriggerLink alertTriggerId={row.alertTriggerId} name={row.triggerName} />
              ),
          },
          {
            title: 'Outcome',
            cell: (row) => (
              <>
                <StatusBadge tone={TONES[row.state]}>{FIRING_STATE_LABELS[row.state]}</StatusBadge>
                <Aside>{accountOf(row)}</Aside>
              </>
            ),
          },
          { title: 'When', sort: 'dateTime', tight: true, cell: (row) => <When firing={row} /> },
        ]}
        empty={<EmptyState icon={Bell} title="Nothing has matched" />}
      />
    </Section>
  )
}
