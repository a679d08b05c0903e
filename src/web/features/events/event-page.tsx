import { Alert, Group } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ClockHistory, DoorClosed, Key } from 'react-bootstrap-icons'
import { type DoorEvent, eventApi } from '#contracts/events.ts'
import { REASON_LABELS } from '#domain/access/rules.ts'
import { EVENT_TYPE_LABELS } from '#domain/events/event-types.ts'
import { EventAlarmSection } from '#features/alarms/public/event-alarm-section.tsx'
import { StillsSection } from '#features/cameras/public/event-stills.tsx'
import { ControllerLink } from '#features/controllers/public/controller-link.tsx'
import { DoorLink } from '#features/doors/public/door-link.tsx'
import { FobLink } from '#features/fobs/public/fob-link.tsx'
import { InvitationLink } from '#features/invitations/public/invitation-link.tsx'
import { PersonLink } from '#features/people/public/person-link.tsx'
import { useShowOnPlan } from '#features/site-plans/public/site-plan-link.tsx'
import type { Action } from '#kit/actions/action.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts, Mono } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { EventMarks } from './event-badges.tsx'
import { linkedIds } from './linked-ids.ts'
import { Why } from './why.tsx'

const CRUMBS = [{ label: 'Events', link: linkOptions({ to: '/monitoring/events' }) }]

function toTheSecond(instant: string, timeZone: string): string {
  const seconds = String(new Date(instant).getUTCSeconds()).padStart(2, '0')
  return `${formatInstant(instant, timeZone)}:${seconds}`
}

function relatedEvents({ doorId, fobId }: DoorEvent): Action[] {
  return [
    {
      label: "This door's events",
      icon: DoorClosed,
      prominence: 'button',
      allowed: doorId !== null,
      link: linkOptions({ to: '/monitoring/events', search: { doorId: doorId ?? undefined } }),
    },
    {
      label: "This fob's events",
      icon: Key,
      prominence: 'button',
      allowed: fobId !== null,
      link: linkOptions({ to: '/monitoring/events', search: { fobId: fobId ?? undefined } }),
    },
  ]
}

export function EventPage({ eventId }: { eventId: string }): ReactNode {
  const event = useLoaded(eventApi.get, { eventId })
  const onPlans = useShowOnPlan({ doorId: event.doorId })
  const details = <EventDetails event={event} />
  const why = (
    <Section title="Why?">
      <Why event={event} />
    </Section>
  )
  return (
    <Page
      title={EVENT_TYPE_LABELS[event.eventType]}
      crumbs={CRUMBS}
      status={
        <Group gap={4}>
          <EventMarks event={event} />
        </Group>
      }
      description={`${event.doorName ?? event.controllerName}, ${formatInstant(event.dateTime, event.timeZone)}`}
      actions={[...onPlans, ...relatedEvents(event)]}
    >
      {event.clockWrong && (
        <Warning icon={<ClockHistory aria-hidden />} title="The device's clock was wrong">
          Its time could not be believed, so the event is placed by when it was received.
        </Warning>
      )}
      {event.siteIsGone && (
        <Alert icon={<ClockHistory aria-hidden />} title="This site is no longer yours">
          It has been transferred or deleted. Its past events stay with you.
        </Alert>
      )}
      <EventAlarmSection eventId={event.eventId} />
      <StillsSection event={event} />
      {event.reason ? <Columns main={why} aside={details} /> : details}
    </Page>
  )
}

function EventDetails({ event }: { event: DoorEvent }): ReactNode {
  const { timeZone, deviceTime, keycode, numberPlate, direction, waived } = event
  const ids = linkedIds(event)
  return (
    <Section title="Details" description="Names are as they were at the time.">
      <Facts>
        <Fact label="Door">{event.doorName && <DoorLink doorId={ids.doorId} name={event.doorName} />}</Fact>
        <Fact label="Direction">{direction && (direction === 'in' ? 'Coming in' : 'Leaving')}</Fact>
        <Fact label="Area">{event.areaName}</Fact>
        <Fact label="Controller">
          <ControllerLink controllerId={ids.controllerId} name={event.controllerName} />
        </Fact>
        <Fact label="Holder">
          {event.personName && <PersonLink personId={ids.personId} name={event.personName} />}
        </Fact>
        <Fact label="Home">{event.homeName}</Fact>
        <Fact label="Fob">
          {event.holderIsHidden
            ? 'One that you cannot see'
            : event.fobName && <FobLink fobId={ids.fobId} name={event.fobName} />}
        </Fact>
        {event.invitationName && (
          <Fact label="Invitation">
            <InvitationLink doorUnlockInvitationId={ids.doorUnlockInvitationId} name={event.invitationName} />
          </Fact>
        )}
        <Fact label="Keycode">{keycode && <Mono>{keycode}</Mono>}</Fact>
        <Fact label="Number plate">{numberPlate && <Mono>{numberPlate}</Mono>}</Fact>
        <Fact label="Let through despite">{waived && REASON_LABELS[waived]}</Fact>
        <Fact label="Device's time">{deviceTime && toTheSecond(deviceTime, timeZone)}</Fact>
        <Fact label="Received">{toTheSecond(event.receivedAt, timeZone)}</Fact>
        <Fact label="Time zone">{timeZone}</Fact>
        <Fact label="Note">{!event.reason && event.note}</Fact>
      </Facts>
    </Section>
  )
}
