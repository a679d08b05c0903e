import type { ReactNode } from 'react'
import { HourglassSplit } from 'react-bootstrap-icons'
import { controllerChanged, fleetApi } from '#contracts/fleet.ts'
import { type Controller, controllerApi } from '#contracts/hardware.ts'
import { DRIVERS } from '#domain/hardware/drivers.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { DoorsSection } from '#features/doors/public/door-table.tsx'
import { EventsSection } from '#features/events/public/events-section.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi, useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { countOf, formatInstant, formatNumber } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { AgentSection } from './agent-section.tsx'
import { controllerCrumbs, useControllerActions } from './controller-actions.ts'
import { linkAction } from './public/link-action.ts'
import { OnlineBadge } from './public/online-badge.tsx'

export function ControllerPage({ controllerId }: { controllerId: string }): ReactNode {
  const controller = useLoaded(controllerApi.get, { controllerId })
  const actionsFor = useControllerActions()
  useLiveRefresh(
    controllerChanged,
    () => refresh(controllerApi.get, fleetApi.controllerSync, fleetApi.enrolment),
    (change) => change.controllerId === controllerId,
  )
  const { online, onlineChangedAt, timeZone } = controller

  return (
    <Page
      title={controller.name}
      crumbs={controllerCrumbs()}
      status={<OnlineBadge online={online} />}
      description={controller.areaName}
      actions={actionsFor(controller)}
    >
      <Columns
        main={
          <>
            <Section title="Details">
              <Facts>
                <Fact label="Driver">{DRIVERS[controller.driver].label}</Fact>
                <Fact label="Area">
                  <AreaLink areaId={controller.areaId} name={controller.areaName} />
                </Fact>
                <Fact label="Doors">{`${controller.doorCount} of ${controller.doorLimit}`}</Fact>
                <Fact label={online ? 'Online since' : 'Offline since'} otherwise="It has never connected">
                  {onlineChangedAt && formatInstant(onlineChangedAt, timeZone)}
                </Fact>
              </Facts>
            </Section>
            <AccessList controller={controller} />
          </>
        }
        aside={<AgentSection controller={controller} />}
      />
      <DoorsSection title="Doors" fixed={{ controllerId }} empty="This controller has no doors yet" />
      <EventsSection fixed={{ controllerId }} />
      <HistorySection recordId={controllerId} />
    </Page>
  )
}

function AccessList({
  controller: { controllerId, commDeviceId, timeZone, can },
}: {
  controller: Controller
}): ReactNode {
  const query = useApi(fleetApi.controllerSync, { controllerId })
  const actions =
    query.data && can.simulate && !commDeviceId ? [linkAction(controllerId, query.data.linkCut)] : []
  return (
    <Section title="Access list" actions={actions}>
      <QueryState query={query}>
        {(sync) => (
          <Facts>
            <Fact label="State">
              {sync.inStep ? (
                <StatusBadge tone="good">Up to date</StatusBadge>
              ) : (
                <StatusBadge tone="warning" icon={HourglassSplit}>
                  {sync.pendingCount > 0
                    ? `${countOf(sync.pendingCount, 'change')} pending`
                    : 'Changes pending'}
                </StatusBadge>
              )}
            </Fact>
            <Fact label="Fobs">{formatNumber(sync.fobCount)}</Fact>
            <Fact label="Last confirmed" otherwise="Never">
              {sync.confirmedAt && formatInstant(sync.confirmedAt, timeZone)}
            </Fact>
            <Fact label="Revision">{`${formatNumber(sync.confirmedRevision)} of ${formatNumber(sync.wantedRevision)}`}</Fact>
          </Facts>
        )}
      </QueryState>
    </Section>
  )
}
