import { Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import {
  ArrowCounterclockwise,
  BoxArrowInRight,
  BoxArrowRight,
  EyeSlash,
  ListUl,
  PlusLg,
} from 'react-bootstrap-icons'
import type { AttendanceRow } from '#contracts/attendance.ts'
import type { Direction } from '#domain/access/rules.ts'
import { addDays } from '#domain/time/days.ts'
import { localDateTimeAt } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan } from '#kit/api/session.ts'
import { formatInstant } from '#kit/page/format.ts'
import { type ListState, useListState } from '#kit/table/list-state.ts'
import { Timesheet } from './attendance-report.tsx'
import { askToAddPassage, askToIgnore, askToWithdraw } from './correction-dialogs.tsx'
import { CorrectionsSection } from './corrections-section.tsx'

const SIDES = ['in', 'out'] as const
/** Only to offer the right day for a night shift's missing read. */
const USUAL_SHIFT_MS = 8 * 3_600_000

function corrections({ personId, fobId, name, shift }: AttendanceRow): Action[] {
  const first = shift?.in ?? shift?.out
  if (!shift || !first) return []
  const { zoneId, timeZone } = shift
  const bounds = { after: shift.in?.at, before: shift.out?.at, timeZone }
  const likelyDay = (direction: Direction): string => {
    const atMs =
      direction === 'out'
        ? Date.parse(first.at) + USUAL_SHIFT_MS
        : Date.parse((shift.out ?? first).at) - USUAL_SHIFT_MS
    return localDateTimeAt(atMs, timeZone).slice(0, 10)
  }
  const adding = SIDES.map((direction) => ({
    label: `Add a read ${direction}`,
    icon: direction === 'in' ? BoxArrowInRight : BoxArrowRight,
    // A pair may be two shifts, with both of the reads between them missing.
    allowed: !shift[direction] || Boolean(shift.in && shift.out),
    run: () =>
      askToAddPassage({ personId, fobId, name, zoneId, direction, time: likelyDay(direction), ...bounds }),
  }))
  const removing = SIDES.flatMap((direction): Action | [] => {
    const end = shift[direction]
    if (!end) return []
    const { eventId, correctionId } = end
    const what = `${name}'s read ${direction} at ${formatInstant(end.at, timeZone)}`
    if (correctionId) {
      const label = `Withdraw the added read ${direction}`
      return { label, icon: ArrowCounterclockwise, run: () => askToWithdraw(correctionId, `adding ${what}`) }
    }
    return eventId
      ? { label: `Ignore the read ${direction}`, icon: EyeSlash, run: () => askToIgnore(eventId, what) }
      : []
  })
  return [...adding, ...removing]
}

function showShifts(
  { personId, name, date }: AttendanceRow,
  { values, set }: ListState,
  isById: boolean,
): Action {
  const who: Record<string, string> = personId && isById ? { personId } : { query: name }
  const days = date && { period: null, from: date, to: addDays(date, values.by === 'week' ? 6 : 0) }
  return { label: 'Show the shifts', icon: ListUl, run: () => set({ by: null, ...who, ...days }) }
}

export function AttendancePage(): ReactNode {
  const can = useCan()
  const state = useListState()
  const mayCorrect = can('ATTENDANCE_CORRECT')
  function actionsFor(row: AttendanceRow): Action[] {
    if (!row.shift) return [showShifts(row, state, can('PERSON_READ'))]
    return mayCorrect ? corrections(row) : []
  }
  return (
    <Stack>
      <Timesheet
        description="Check each person's hours, and put right what the doors missed."
        actions={[
          {
            label: 'Add a missing read',
            icon: PlusLg,
            prominence: 'primary',
            allowed: mayCorrect && can('PERSON_READ'),
            run: () => askToAddPassage(),
          },
        ]}
        rowMenu={(row) => ({
          name: row.date ? `${row.name}, ${formatLocalDate(row.date)}` : row.name,
          actions: actionsFor(row),
        })}
      />
      <CorrectionsSection />
    </Stack>
  )
}
