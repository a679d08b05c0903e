import type { ReactNode } from 'react'
import { fleetApi } from '#contracts/fleet.ts'
import { type Door, doorApi } from '#contracts/hardware.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { ControllerLink } from '#features/controllers/public/controller-link.tsx'
import { ControllerWarnings } from '#features/controllers/public/controller-warnings.tsx'
import { IntercomFact } from '#features/door-entry/public/intercom-fact.tsx'
import { EventsSection } from '#features/events/public/events-section.tsx'
import { FobsSection } from '#features/fobs/public/fob-table.tsx'
import { GroupsSection } from '#features/groups/public/group-table.tsx'
import { DoorDescriptionFacts } from '#features/look-ups/public/door-description.tsx'
import { NodeLink } from '#features/nodes/public/node-link.tsx'
import { MusterPointFact, useMusterPointAction } from '#features/roll-call/public/muster-point.tsx'
import { useShowOnPlan } from '#features/site-plans/public/site-plan-link.tsx'
import { TimeProfileLink } from '#features/time-profiles/public/time-profile-link.tsx'
import { DoorHardware } from '#features/wiring/public/door-hardware.tsx'
import { ZoneLink } from '#features/zones/public/zone-link.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { doorCrumbs, resetFireAction, useDoorActions } from './door-actions.ts'
import { DoorBadges, useLiveDoor } from './public/door-status.tsx'
import { VirtualDoor } from './public/virtual-door.tsx'

export function DoorPage({ doorId }: { doorId: string }): ReactNode {
  const door = useLoaded(doorApi.get, { doorId })
  const status = useLoaded(fleetApi.doorStatus, { doorId })
  const actionsFor = useDoorActions()
  const onPlans = useShowOnPlan({ doorId })
  const musterPoint = useMusterPointAction(door)
  const can = useCan()
  useLiveDoor(door)

  const overview = (
    <>
      <DoorDetails door={door} />
      <GroupsSection title="Groups that grant it" fixed={{ doorId }} empty="No group grants this door" />
    </>
  )
  return (
    <Page
      title={door.name}
      crumbs={doorCrumbs()}
      status={<DoorBadges door={door} status={status} />}
      description={door.areaName}
      actions={[
        ...actionsFor(door),
        ...onPlans,
        musterPoint,
        {
          ...resetFireAction(door),
          allowed: status.state === 'fire-released' && !door.can.simulate && can('CONTROLLER_EDIT'),
        },
      ]}
    >
      <ControllerWarnings controllerId={door.controllerId} online={status.online} doorId={doorId} />
      {door.can.simulate ? (
        <Columns main={overview} aside={<VirtualDoor door={door} status={status} />} />
      ) : (
        overview
      )}
      <EventsSection fixed={{ doorId }} />
      <DoorHardware door={door} />
      <FobsSection
        title="Who can open it"
        description="Fobs with an activation that reaches this door. Their status, dates and hours still apply."
        fixed={{ doorId }}
        empty="No fob reaches this door yet"
      />
      <HistorySection recordId={doorId} />
    </Page>
  )
}

function DoorDetails({ door }: { door: Door }): ReactNode {
  return (
    <Section title="Details">
      <Facts>
        <Fact label="Area">
          <AreaLink areaId={door.areaId} name={door.areaName} />
        </Fact>
        <Fact label="Controller">
          <ControllerLink controllerId={door.controllerId} name={door.controllerName} />
        </Fact>
        <Fact label="Number">{door.number}</Fact>
        <Fact label="Lock controller">
          {door.lockControllerId && (
            <NodeLink nodeId={door.lockControllerId} type="lock-controller" name={door.lockControllerName} />
          )}
        </Fact>
        <Fact label="Reads">{door.readsOut ? 'In and out' : 'In only'}</Fact>
        <Fact label="Opened by">
          {door.groupsOnly ? 'Groups only' : 'Everyone on their way home, and groups'}
        </Fact>
        <Fact label="PIN">{door.requiresPin ? 'Needed to come in' : 'Not needed'}</Fact>
        <Fact label="Remote unlocks">{door.refusesRemoteUnlock ? 'Refused' : 'Allowed'}</Fact>
        <Fact label="Held open during">
          {door.holdOpenProfileId ? (
            <TimeProfileLink timeProfileId={door.holdOpenProfileId} name={door.holdOpenProfileName} />
          ) : (
            'Never'
          )}
        </Fact>
        <Fact label="Zone">
          {door.zoneId ? <ZoneLink zoneId={door.zoneId} name={door.zoneName} /> : 'None'}
        </Fact>
        <Fact label="Unlock duration">{countOf(door.unlockSeconds, 'second')}</Fact>
        <Fact label="Open warning">After {countOf(door.openWarningSeconds, 'second')}</Fact>
        <Fact label="Extra time">{countOf(door.extraSeconds, 'second')} more</Fact>
        <MusterPointFact doorId={door.doorId} />
        <IntercomFact doorId={door.doorId} />
        <DoorDescriptionFacts door={door} />
      </Facts>
    </Section>
  )
}
