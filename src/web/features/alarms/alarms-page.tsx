import { SegmentedControl } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Bell, Check2Circle, LightningCharge } from 'react-bootstrap-icons'
import { alarmApi, type PriorityName } from '#contracts/alarms.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import { ControllerPicker } from '#features/controllers/public/controller-picker.tsx'
import { DoorPicker } from '#features/doors/public/door-picker.tsx'
import { What, When, Where, Who } from '#features/events/public/event-cells.tsx'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { DayFilter } from '#kit/table/day-filter.tsx'
import { PickerFilter } from '#kit/table/filters.tsx'
import { useListState } from '#kit/table/list-state.ts'
import { acknowledgeAction } from './acknowledge-dialog.tsx'
import { Acknowledgement } from './acknowledgement.tsx'
import { headlineOf } from './public/alarm-words.ts'
import { useSoundAction } from './use-alarm-sound.ts'
import { useOutstanding } from './use-outstanding.ts'

const MODES = [
  { value: 'unacknowledged', label: 'Unacknowledged' },
  { value: 'acknowledged', label: 'Acknowledged' },
  { value: 'all', label: 'All' },
]

const WORDS = {
  Alarm: {
    noun: 'alarm',
    description: 'What needs someone now. Each stays in the banner until it is acknowledged.',
    examples: 'A forced door, a tamper, a fire release or the use of a lost or stolen fob',
  },
  Alert: {
    noun: 'alert',
    description: 'What someone should look at, though not at once.',
    examples: 'A door held open, a power cut, a faulty device or the use of a suspicious fob',
  },
}

/** The banner, which is on every page, keeps its list live. */
export function AlarmsPage({ priority }: { priority: PriorityName }): ReactNode {
  const can = useCan()
  const { noun, description, examples } = WORDS[priority]
  const sound = useSoundAction()
  const { values, set } = useListState()
  const outstanding = useOutstanding()?.[priority === 'Alarm' ? 'alarmCount' : 'alertCount']
  const triggers = linkOptions({ to: '/monitoring/alert-triggers' })

  return (
    <Page
      title={`${priority}s`}
      description={description}
      actions={[
        { ...sound, allowed: priority === 'Alarm' },
        {
          label: 'Alert triggers',
          icon: LightningCharge,
          prominence: 'button',
          allowed: can('ALERTTRIGGER_READ'),
          link: triggers,
        },
      ]}
    >
      <SegmentedControl
        aria-label={`Which ${noun}s`}
        size="xs"
        style={{ alignSelf: 'flex-start' }}
        data={MODES}
        value={values.mode ?? 'all'}
        onChange={(mode) => set({ mode: mode === 'all' ? null : mode })}
      />
      <Section flush>
        {values.mode === 'unacknowledged' && outstanding === 0 ? (
          <EmptyState icon={Check2Circle} title={`No ${noun} is waiting`}>
            {examples} will appear here as it happens.
          </EmptyState>
        ) : (
          <DataTable
            label={`${priority}s`}
            endpoint={alarmApi.list}
            fixed={{ alarm_priority: priority }}
            defaultSort="-dateTime"
            searchLabel="Search by door, name or keycode"
            exportable
            filters={<Filters />}
            rowKey={(alarm) => alarm.eventAlarmId}
            selectable={{
              nameOf: headlineOf,
              actions: ({ ids, clear }) => [
                {
                  ...acknowledgeAction({
                    eventAlarmIds: ids,
                    subject: countOf(ids.length, noun),
                    onDone: clear,
                  }),
                  allowed: can('EVENT_ACKNOWLEDGE') && values.mode !== 'acknowledged',
                },
              ],
            }}
            columns={[
              { title: 'When', sort: 'dateTime', tight: true, cell: ({ event }) => <When event={event} /> },
              {
                title: 'Event',
                cell: ({ event, cause }) => (
                  <>
                    <What event={{ ...event, alarmPriority: 0 }} />
                    {cause && <Detail>{cause}</Detail>}
                  </>
                ),
              },
              { title: 'Where', cell: ({ event }) => <Where event={event} /> },
              { title: 'Who', minor: true, cell: ({ event }) => <Who event={event} /> },
              { title: 'Acknowledged', cell: (alarm) => <Acknowledgement alarm={alarm} lineClamp={2} /> },
            ]}
            empty={
              <EmptyState icon={Bell} title={`No ${noun}s yet`} withHelp>
                {examples} will appear here as it happens.
              </EmptyState>
            }
          />
        )}
      </Section>
    </Page>
  )
}

function Filters(): ReactNode {
  const can = useCan()
  return (
    <>
      {can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
      {can('DOOR_READ') && <PickerFilter name="doorId" label="Door" picker={DoorPicker} />}
      {can('CONTROLLER_READ') && (
        <PickerFilter name="controller_id" label="Controller" picker={ControllerPicker} />
      )}
      <DayFilter name="start" label="From" />
      <DayFilter name="end" label="To" />
    </>
  )
}
