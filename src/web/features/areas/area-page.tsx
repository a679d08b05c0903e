import { Anchor, Box } from '@mantine/core'
import type { ReactNode } from 'react'
import { Diagram3 } from 'react-bootstrap-icons'
import { type Area, areaApi } from '#contracts/areas.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { CustomFacts } from '#features/custom-fields/public/custom-facts.tsx'
import { DoorsSection } from '#features/doors/public/door-table.tsx'
import { EventsSection } from '#features/events/public/events-section.tsx'
import { FobsSection } from '#features/fobs/public/fob-table.tsx'
import { HolidayCalendarLink } from '#features/holidays/public/calendar-link.tsx'
import { HouseholdSection } from '#features/households/public/household-section.tsx'
import { lockdownAction, useLockdownLevel } from '#features/lockdown/public/lockdown-action.tsx'
import { useEmergencyAction } from '#features/notice-messages/public/emergency-action.tsx'
import { SiteInstaller } from '#features/relationships/public/site-installer.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { useAreaActions } from './area-actions.ts'
import { AreaPicture } from './area-picture.tsx'
import { AreaTree } from './area-tree.tsx'
import { areaCrumbs } from './public/area-crumbs.ts'
import { AreaLink } from './public/area-link.tsx'

export function AreaPage({ areaId }: { areaId: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  const actionsFor = useAreaActions()
  const seesResidents = useCurrentUser().residents !== 'hidden'
  const parent = area.ancestors.at(-1)
  const mayLockDown = useCan()('DOOR_LOCKDOWN') && !parent
  // A flat can have rooms, but few do, and its page is about who lives there.
  const showsSubAreas = area.subAreaCount > 0 || (!parent && area.canHaveSubAreas)
  const levelAt = useLockdownLevel()
  const emergency = useEmergencyAction(area.siteId)

  return (
    <Page
      title={area.name}
      crumbs={areaCrumbs(...area.ancestors)}
      description={parent ? area.fullName : area.address}
      actions={[
        lockdownAction({ scope: 'site', siteId: areaId }, area.name, {
          allowed: mayLockDown,
          inForce: levelAt(areaId) ?? levelAt(null),
        }),
        ...(parent ? [] : [emergency]),
        ...actionsFor(area),
      ]}
    >
      <Columns
        main={
          <>
            <Section title="Details">
              <Facts>
                <Fact label="Type">{area.areaTypeName}</Fact>
                <Fact label="Parent area">{parent && <AreaLink {...parent} />}</Fact>
                <Fact label="Time zone">{area.timeZone}</Fact>
                {!parent && (
                  <Fact label="Holiday calendar">
                    {area.holidayCalendarId && (
                      <HolidayCalendarLink
                        holidayCalendarId={area.holidayCalendarId}
                        name={area.holidayCalendarName}
                      />
                    )}
                  </Fact>
                )}
                <Fact label="Address">{area.address}</Fact>
                <Fact label="Location">{area.latitude !== null && <MapLink area={area} />}</Fact>
                <Fact label="External ID">{area.externalId}</Fact>
                <Fact label="Position">{area.position}</Fact>
                <Fact label="Roll call">{area.rollCall && 'Marked'}</Fact>
                <CustomFacts of="area" values={area.customValues} />
              </Facts>
            </Section>
            {parent && area.activationCount > 0 && <HouseholdSection areaId={areaId} />}
            {showsSubAreas && (
              <Section title="Sub-areas" flush>
                <Box py={6} mah={420} style={{ overflowY: 'auto' }}>
                  <AreaTree
                    parentAreaId={areaId}
                    empty={<EmptyState icon={Diagram3} title={`Nothing under ${area.name} yet`} />}
                  />
                </Box>
              </Section>
            )}
          </>
        }
        aside={
          <>
            <AreaPicture area={area} />
            {!parent && <SiteInstaller siteId={areaId} />}
          </>
        }
      />
      <DoorsSection
        title="Doors"
        description="In this area, or in one under it."
        fixed={{ areaId }}
        empty="No doors here yet"
      />
      <FobsSection
        title="Fobs"
        description="Activated to this area, or to one under it."
        fixed={{ areaId }}
        empty={seesResidents ? 'No fob is activated here yet' : 'None that you can see'}
      />
      {!parent && <EventsSection fixed={{ siteId: areaId }} />}
      <HistorySection recordId={areaId} />
    </Page>
  )
}

function MapLink({ area: { latitude, longitude } }: { area: Area }): ReactNode {
  return (
    <Anchor
      href={`https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}&zoom=17`}
      target="_blank"
      rel="noreferrer"
    >
      {latitude}, {longitude}
    </Anchor>
  )
}
