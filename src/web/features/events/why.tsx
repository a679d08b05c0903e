import { Alert, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { ArrowRepeat } from 'react-bootstrap-icons'
import { accessApi, type Explanation } from '#contracts/access.ts'
import type { DoorEvent } from '#contracts/events.ts'
import { fobApi } from '#contracts/fobs.ts'
import { REASON_LABELS, type Reason } from '#domain/access/rules.ts'
import { ExplanationSteps } from '#features/access/public/explanation.tsx'
import { FobLink } from '#features/fobs/public/fob-link.tsx'
import { ApiError } from '#kit/api/api-error.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { EnrolLink } from './enrol-link.tsx'

const MEANINGS: Record<Reason, string> = {
  'unknown-credential': 'The door did not know what was presented to it.',
  lost: 'The fob was marked lost.',
  stolen: 'The fob was marked stolen.',
  disabled: 'The fob was disabled.',
  'not-yet-valid': "The fob's start date, or its holder's, had not come.",
  expired: "The fob's end date, or its holder's, had passed.",
  'no-access': "None of the fob's activations reached this door.",
  'outside-time-profile': 'The fob could open this door, but not at that hour.',
  lockdown: 'The door was in lockdown.',
  'wrong-pin': 'The door asks for a PIN, and did not get the right one.',
  'anti-passback': 'The holder was already counted as inside.',
  'zone-full': 'The zone behind the door was full.',
  granted: 'The door was unlocked.',
}

const MEANINGS_FOR_GUESTS: Partial<Record<Reason, string>> = {
  disabled: 'The invitation had been revoked.',
  'not-yet-valid': 'The invitation had not begun.',
  expired: 'The invitation had ended, or had no uses left.',
  'no-access': 'The invitation did not include this door, or whoever made it could not open it then.',
}

function meaningOf({ note, invitationName }: DoorEvent, reason: Reason): string | null {
  if (invitationName) return MEANINGS_FOR_GUESTS[reason] ?? MEANINGS[reason]
  // A board refuses a fob that it cannot hold, though an activation reaches the door. The note says why.
  return reason === 'no-access' && note ? null : MEANINGS[reason]
}

/** These turn on what happened at the door in that moment, so the rules alone would grant the read. */
const OF_THE_MOMENT: readonly Reason[] = ['lockdown', 'wrong-pin', 'anti-passback', 'zone-full']

/** What the door recorded for a read, and then what the rules say of the same fob, door and time. */
export function Why({ event }: { event: DoorEvent }): ReactNode {
  const can = useCan()
  const { reason, fobId, doorId, granted } = event
  if (!reason) return null
  const meaning = meaningOf(event, reason)
  return (
    <Stack>
      <Alert role="status" color={granted ? 'green' : 'red'} title={`Recorded as: ${REASON_LABELS[reason]}`}>
        {event.doorName}, {formatInstant(event.dateTime, event.timeZone)}. {meaning} {event.note}
      </Alert>
      {fobId === null && !event.holderIsHidden && !event.invitationName && <Unenrolled event={event} />}
      {fobId && doorId && !event.siteIsGone && can('FOB_READ', 'DOOR_READ') && (
        <ByTodaysRules event={event} recorded={reason} fobId={fobId} doorId={doorId} />
      )}
    </Stack>
  )
}

interface ByTodaysRulesProps {
  event: DoorEvent
  recorded: Reason
  fobId: string
  doorId: string
}

function ByTodaysRules({ event, recorded, fobId, doorId }: ByTodaysRulesProps): ReactNode {
  const question = { fobId, doorId, at: event.dateTime, direction: event.direction ?? undefined }
  const query = useApi(accessApi.explain, question)
  if (query.error instanceof ApiError && query.error.status === 404) {
    return (
      <Text size="sm">
        There is no more to tell: the fob or the door has been deleted since, or is not at one of your sites.
      </Text>
    )
  }
  return (
    <QueryState query={query}>
      {(today) => (
        <>
          {!agrees(recorded, today) && <Changed today={today} event={event} />}
          <ExplanationSteps steps={today.steps} />
          <Text size="sm">
            <TextLink to="/monitoring/check-access" search={question}>
              Check another time or door
            </TextLink>
          </Text>
        </>
      )}
    </QueryState>
  )
}

function agrees(recorded: Reason, today: Explanation): boolean {
  return recorded === today.reason || (today.granted && OF_THE_MOMENT.includes(recorded))
}

function causeOfChange({ reason, clockWrong }: DoorEvent): { title: string; detail: string } {
  if (reason === 'unknown-credential')
    return { title: 'The door did not hold this fob', detail: 'A change counts once its controller has it.' }
  if (clockWrong)
    return {
      title: "The door's clock was wrong",
      detail: 'It judged by that clock, or the rules have changed since.',
    }
  return {
    title: 'The rules have changed since',
    detail: 'Or they had already changed, and the door had yet to hear.',
  }
}

function Changed({ today, event }: { today: Explanation; event: DoorEvent }): ReactNode {
  const { title, detail } = causeOfChange(event)
  return (
    <Warning icon={<ArrowRepeat aria-hidden />} title={title}>
      {detail} By today's rules, below, the same read would be {today.granted ? 'granted' : 'refused'}.
    </Warning>
  )
}

function Unenrolled({ event }: { event: DoorEvent }): ReactNode {
  const can = useCan()
  const { keycode, numberPlate } = event
  const presented = keycode ?? numberPlate
  const found = useApi(fobApi.list, presented && can('FOB_READ') ? { query: presented } : undefined)
  const fob = found.data?.datums.find((it) => (keycode ? it.keycode : it.numberPlate) === presented)

  if (!presented) return <Text size="sm">A PIN was entered that belongs to nobody. It is not recorded.</Text>
  if (found.isLoading) return null
  return (
    <Text size="sm">
      {fob ? (
        <>
          {presented} has been enrolled since, as <FobLink fobId={fob.fobId} name={fob.name} />.
        </>
      ) : (
        <>
          {presented} was not enrolled. If it should work here, enrol it and then activate it.{' '}
          <EnrolLink event={event} />
        </>
      )}
    </Text>
  )
}
