import { Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { describePeriods, runsOvernight } from '#domain/time/time-profile.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { FobsSection } from '#features/fobs/public/fob-table.tsx'
import { GroupsSection } from '#features/groups/public/group-table.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { APEX_RULE, ApexBadge } from './apex-badge.tsx'
import { describeHolidayRule } from './holiday-rule.tsx'
import { timeProfileActions, timeProfileCrumbs } from './time-profile-actions.ts'
import { WeekGrid } from './week-grid.tsx'
import { describeWeeklyHours } from './week-shapes.ts'

export function TimeProfilePage({ timeProfileId }: { timeProfileId: string }): ReactNode {
  const profile = useLoaded(timeProfileApi.get, { timeProfileId })
  const { periods } = profile

  const week = (
    <Section title="Week" description="On each site's own clock. The start is included, and the end is not.">
      <WeekGrid periods={periods} />
      {periods.some(runsOvernight) && (
        <Text size="xs" c="dimmed" mt="xs">
          Striped hours run on from the night before.
        </Text>
      )}
    </Section>
  )
  const details = (
    <Section title="Details">
      <Stack>
        <Facts>
          <Fact label="Profile number">{profile.profileNumber}</Fact>
          <Fact label="Open each week">{describeWeeklyHours(periods)}</Fact>
          <Fact label="On holidays">{describeHolidayRule(profile)}</Fact>
        </Facts>
        <div>
          <Text size="xs" c="dimmed" mb={2}>
            Periods
          </Text>
          {periods.map((period, index) => (
            <div key={index}>{describePeriods([period])}</div>
          ))}
        </div>
        <div>
          <ApexBadge compatible={profile.apexCompatible} />
          <Text size="xs" c="dimmed" mt={4}>
            {APEX_RULE}
          </Text>
        </div>
      </Stack>
    </Section>
  )
  return (
    <Page title={profile.name} crumbs={timeProfileCrumbs()} actions={timeProfileActions(profile)}>
      <Columns main={week} aside={details} />
      <GroupsSection title="Groups that use it" fixed={{ timeProfileId }} empty="No group uses these hours" />
      <FobsSection
        title="Fobs limited to it"
        fixed={{ timeProfileId }}
        empty="No fob is limited to these hours"
      />
      <HistorySection recordId={timeProfileId} />
    </Page>
  )
}
