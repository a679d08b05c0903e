import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Calendar2Week } from 'react-bootstrap-icons'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { describePeriods } from '#domain/time/time-profile.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { describeHolidayRule } from './holiday-rule.tsx'
import { TimeProfileLink } from './public/time-profile-link.tsx'
import { timeProfileActions, useAddTimeProfile } from './time-profile-actions.ts'
import { SmallWeekGrid } from './week-grid.tsx'

export function TimeProfilesPage(): ReactNode {
  const actions = [useAddTimeProfile(linkOptions({ to: '/management/time-profile/create' }))]
  return (
    <Page
      title="Time profiles"
      description="Weekly hours that limit when a group's doors open, or when a fob works."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Time profiles"
          endpoint={timeProfileApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name or number"
          rowKey={(profile) => profile.timeProfileId}
          rowMenu={(profile) => ({ name: profile.name, actions: timeProfileActions(profile) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: ({ timeProfileId, name }) => (
                <TimeProfileLink timeProfileId={timeProfileId} name={name} />
              ),
            },
            { title: 'Number', sort: 'profileNumber', tight: true, cell: (profile) => profile.profileNumber },
            { title: 'Week', cell: (profile) => <SmallWeekGrid periods={profile.periods} /> },
            {
              title: 'Periods',
              cell: ({ periods }) =>
                periods.map((period, index) => <div key={index}>{describePeriods([period])}</div>),
            },
            { title: 'On holidays', minor: true, cell: describeHolidayRule },
            {
              title: 'APEX',
              minor: true,
              tight: true,
              cell: (profile) => (profile.apexCompatible ? 'Compatible' : <Muted>No</Muted>),
            },
          ]}
          empty={
            <EmptyState icon={Calendar2Week} title="No time profiles yet" actions={actions}>
              Without one, access is at all hours. Add one for office hours or a night shift, then give it to
              a group's doors or to a fob.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
