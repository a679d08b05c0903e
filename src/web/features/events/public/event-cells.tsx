import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import type { DoorEvent } from '#contracts/events.ts'
import { REASON_LABELS } from '#domain/access/rules.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { StillButton } from '#features/cameras/public/event-stills.tsx'
import { ControllerLink } from '#features/controllers/public/controller-link.tsx'
import { DoorLink } from '#features/doors/public/door-link.tsx'
import { FobLink } from '#features/fobs/public/fob-link.tsx'
import { InvitationLink } from '#features/invitations/public/invitation-link.tsx'
import { PersonLink } from '#features/people/public/person-link.tsx'
import { Detail, Mono } from '#kit/page/facts.tsx'
import { formatInstant, formatTime } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { EnrolLink } from '../enrol-link.tsx'
import { EventMarks, EventTypeBadge } from '../event-badges.tsx'
import { linkedIds } from '../linked-ids.ts'
import { WhyButton } from './why-button.tsx'

// What every list of events says of one: when, what, where and who.

interface CellProps {
  event: DoorEvent
}

/** In its site's zone, which is named unless it is the usual one. */
export function When({
  event,
  toTheSecond = false,
}: {
  event: Pick<DoorEvent, 'eventId' | 'dateTime' | 'timeZone'>
  toTheSecond?: boolean
}): ReactNode {
  const { eventId, dateTime, timeZone } = event
  const full = formatInstant(dateTime, timeZone)
  return (
    <>
      <TextLink
        to="/monitoring/event/$eventId"
        params={{ eventId: String(eventId) }}
        display="inline-block"
        lh="24px"
      >
        {toTheSecond ? formatTime(dateTime, timeZone) : full}
      </TextLink>
      {toTheSecond && <Detail>{full.split(' ')[0]}</Detail>}
      {timeZone !== DEFAULT_TIME_ZONE && <Detail>{timeZone}</Detail>}
    </>
  )
}

export function What({ event }: CellProps): ReactNode {
  const { eventId, eventType, direction, granted, reason, waived, note } = event
  return (
    <>
      <Group gap={6}>
        <EventTypeBadge eventType={eventType} />
        <EventMarks event={event} />
        {direction === 'out' && <span>Leaving</span>}
        {granted === false && (
          <>
            {reason && <span>{REASON_LABELS[reason]}</span>}
            <WhyButton eventId={eventId} />
          </>
        )}
        <StillButton event={event} />
      </Group>
      {event.deviceName && <Detail>{event.deviceName}</Detail>}
      {waived && <Detail>Let through despite: {REASON_LABELS[waived]}</Detail>}
      {note && <Detail>{note}</Detail>}
    </>
  )
}

export function Where({ event }: CellProps): ReactNode {
  const { doorName, controllerName, areaName } = event
  const { doorId, controllerId } = linkedIds(event)
  return (
    <>
      <div>
        {doorName ? (
          <DoorLink doorId={doorId} name={doorName} />
        ) : (
          <ControllerLink controllerId={controllerId} name={controllerName} />
        )}
      </div>
      <Detail>{areaName}</Detail>
    </>
  )
}

export function Who({ event }: CellProps): ReactNode {
  const { fobName, personName, homeName, keycode, numberPlate } = event
  const { fobId, personId, doorUnlockInvitationId } = linkedIds(event)
  const presented = keycode ?? numberPlate
  if (event.holderIsHidden) return <Detail>Someone whom you cannot see</Detail>
  if (event.invitationName) {
    return (
      <>
        <div>
          <InvitationLink doorUnlockInvitationId={doorUnlockInvitationId} name={event.invitationName} />
        </div>
        <Detail>A guest, by invitation</Detail>
      </>
    )
  }
  if (!fobName) {
    return (
      presented && (
        <Group gap={6}>
          <Mono>{presented}</Mono>
          <EnrolLink event={event} />
        </Group>
      )
    )
  }
  return (
    <>
      <Group gap="4px 10px">
        {personName && (
          <div>
            <PersonLink personId={personId} name={personName} />
          </div>
        )}
        <div>
          <FobLink fobId={fobId} name={fobName} />
        </div>
      </Group>
      {homeName && <Detail>{homeName}</Detail>}
    </>
  )
}
