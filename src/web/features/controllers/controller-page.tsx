import { Box } from '@mantine/core'
import type { ReactNode } from 'react'
import { HourglassSplit } from 'react-bootstrap-icons'
import { type ControllerSync, controllerChanged, fleetApi } from '#contracts/fleet.ts'
import { type Controller, controllerApi } from '#contracts/hardware.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { DRIVERS } from '#domain/hardware/drivers.ts'
import { BYTE_ORDER_LABELS, FORMAT_LABELS } from '#domain/hardware/wiring-words.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { DeviceHealthSection } from '#features/devices/public/device-health.tsx'
import { DoorsSection } from '#features/doors/public/door-table.tsx'
import { EventsSection } from '#features/events/public/events-section.tsx'
import { NodesSection } from '#features/nodes/public/nodes-section.tsx'
import { HeldBadge, HeldNotice } from '#features/recovery/public/held-notice.tsx'
import { ReadersSection } from '#features/wiring/public/readers-section.tsx'
import { InputsSection, OutputsSection } from '#features/wiring/public/terminal-sections.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi, useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts, Mono } from '#kit/page/facts.tsx'
import { countOf, formatInstant, formatNumber } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { AgentSection } from './agent-section.tsx'
import { controllerCrumbs, useControllerActions } from './controller-actions.ts'
import { ControllerWarnings } from './public/controller-warnings.tsx'
import { linkAction } from './public/link-action.ts'
import { ControllerOnlineBadge } from './public/online-badge.tsx'
import { SETTINGS_IN_USE } from './settings-in-use.ts'

export function ControllerPage({ controllerId }: { controllerId: string }): ReactNode {
  const controller = useLoaded(controllerApi.get, { controllerId })
  const actionsFor = useControllerActions()
  const isBoard = DRIVERS[controller.driver].decidedBy === 'board'
  useLiveRefresh(
    controllerChanged,
    () => refresh(controllerApi.get, fleetApi.controllerSync, fleetApi.enrolment),
    (change) => change.controllerId === controllerId,
  )

  return (
    <Page
      title={controller.name}
      crumbs={controllerCrumbs()}
      status={<ControllerOnlineBadge controller={controller} />}
      description={controller.areaName}
      actions={actionsFor(controller)}
    >
      <ControllerWarnings controllerId={controllerId} online={controller.online} />
      <Columns
        main={
          <>
            <ControllerDetails controller={controller} />
            <AccessList controller={controller} />
            <AgentSection controller={controller} />
          </>
        }
        aside={<DeviceHealthSection deviceId={controllerId} />}
      />
      <DoorsSection title="Doors" fixed={{ controllerId }} empty="This controller has no doors yet" />
      {!isBoard && <NodesSection fixed={{ controllerId }} />}
      <ReadersSection fixed={{ controllerId }} />
      <InputsSection fixed={{ controllerId }} />
      {!isBoard && <OutputsSection fixed={{ controllerId }} />}
      <EventsSection fixed={{ controllerId }} />
      <HistorySection recordId={controllerId} />
    </Page>
  )
}

function ControllerDetails({ controller }: { controller: Controller }): ReactNode {
  const {
    model,
    udn,
    address,
    serialNumber,
    baudRate,
    cardDays,
    settings,
    online,
    onlineChangedAt,
    timeZone,
  } = controller
  const { tamperAlarm, mainsDelaySeconds, defaultFormat, defaultByteOrder } = settings
  const uses = SETTINGS_IN_USE[controller.driver]
  return (
    <Section title="Details">
      <Facts>
        {model && <Fact label="Model">{DEVICE_TYPES[model].label}</Fact>}
        {udn && (
          <Fact label="UDN">
            <Mono>{udn}</Mono>
          </Fact>
        )}
        <Fact label="Driver">{DRIVERS[controller.driver].label}</Fact>
        {address && (
          <Fact label="Address">
            <Mono>{address}</Mono>
          </Fact>
        )}
        {serialNumber && (
          <Fact label="Serial number">
            <Mono>{serialNumber}</Mono>
          </Fact>
        )}
        {baudRate && <Fact label="Baud rate">{baudRate}</Fact>}
        {cardDays && <Fact label="Cards dated ahead">{countOf(cardDays, 'day')}</Fact>}
        <Fact label="Area">
          <AreaLink areaId={controller.areaId} name={controller.areaName} />
        </Fact>
        <Fact label="Doors">{`${controller.doorCount} of ${controller.doorLimit}`}</Fact>
        <Fact label={online ? 'Online since' : 'Offline since'} otherwise="It has never connected">
          {onlineChangedAt && formatInstant(onlineChangedAt, timeZone)}
        </Fact>
        {uses.tamper && (
          <Fact label="Tamper alarm">
            {tamperAlarm ? 'On' : <StatusBadge tone="warning">Off</StatusBadge>}
          </Fact>
        )}
        {uses.mains && (
          <Fact label="Mains failure reported">
            {mainsDelaySeconds ? `After ${countOf(mainsDelaySeconds, 'second')}` : 'At once'}
          </Fact>
        )}
        {uses.format && (
          <Fact label="Default format">
            {`${FORMAT_LABELS[defaultFormat]}, ${BYTE_ORDER_LABELS[defaultByteOrder].toLowerCase()}`}
          </Fact>
        )}
      </Facts>
    </Section>
  )
}

function describePending({ confirmedAt, pendingCount }: ControllerSync): string {
  if (!confirmedAt) return 'Unconfirmed'
  return pendingCount > 0 ? `${countOf(pendingCount, 'change')} pending` : 'Changes pending'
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
      {query.data?.isHeld && (
        <Box mb="md">
          <HeldNotice />
        </Box>
      )}
      <QueryState query={query}>
        {(sync) => (
          <Facts>
            <Fact label="State">
              {sync.inStep ? (
                <StatusBadge tone="good">Up to date</StatusBadge>
              ) : sync.isHeld ? (
                <HeldBadge />
              ) : (
                <StatusBadge tone="warning" icon={HourglassSplit}>
                  {describePending(sync)}
                </StatusBadge>
              )}
            </Fact>
            <Fact label="Fobs">{formatNumber(sync.fobCount)}</Fact>
            <Fact label="Last confirmed" otherwise={sync.isHeld ? 'Not since the restore' : 'Never'}>
              {sync.confirmedAt && formatInstant(sync.confirmedAt, timeZone)}
            </Fact>
            <Fact label="Revision">{`${formatNumber(sync.confirmedRevision)} of ${formatNumber(sync.wantedRevision)}`}</Fact>
          </Facts>
        )}
      </QueryState>
    </Section>
  )
}
