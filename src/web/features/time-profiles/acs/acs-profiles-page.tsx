import { Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Calendar3 } from 'react-bootstrap-icons'
import { type TimeProfile, timeProfileApi } from '#contracts/time-profiles.ts'
import { slotsOf } from '#domain/time/slots.ts'
import { shortDayName, WEEKDAYS, type Weekday } from '#domain/time/time-profile.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { describeHolidayRule } from '../holiday-rule.tsx'
import { useAddTimeProfile } from '../time-profile-actions.ts'
import { acsActions, toAcsProfile } from './acs-actions.ts'

function describeDay({ periods }: TimeProfile, day: Weekday): ReactNode {
  const slots = slotsOf(periods)[day]
  if (slots.length === 0)
    return (
      <Text size="xs" c="dimmed">
        Closed
      </Text>
    )
  return slots.map(({ start, end }, index) => (
    <Text key={index} size="xs" py={2}>
      {start}–<wbr />
      {end}
    </Text>
  ))
}

export function AcsProfilesPage(): ReactNode {
  const actions = [useAddTimeProfile(linkOptions({ to: '/management/time-profile-acs/create' }))]
  return (
    <Page
      title="ACS time profiles"
      description="Your time profiles as access control systems list them: by number, with slots for each day."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="ACS time profiles"
          endpoint={timeProfileApi.list}
          exportable
          defaultSort="profileNumber"
          searchLabel="Search by name or number"
          rowKey={(it) => it.timeProfileId}
          rowMenu={(it) => ({ name: it.name, actions: acsActions(it) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (it) => (
                <RecordLink needs="TIMEPROFILE_READ" link={toAcsProfile(it.timeProfileId)} name={it.name} />
              ),
            },
            { title: 'Number', sort: 'profileNumber', tight: true, cell: (it) => it.profileNumber },
            ...WEEKDAYS.map((day) => ({
              title: shortDayName(day),
              minor: true,
              cell: (it: TimeProfile) => describeDay(it, day),
            })),
            { title: 'Holidays', cell: describeHolidayRule },
          ]}
          empty={
            <EmptyState icon={Calendar3} title="No time profiles yet" actions={actions}>
              Without one, access is at all hours. Add one, then give it to a group's doors or to a fob.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
