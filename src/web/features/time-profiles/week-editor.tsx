import { Stack, Text } from '@mantine/core'
import { clamp } from '@mantine/hooks'
import { type CSSProperties, type PointerEvent, type ReactNode, useState } from 'react'
import {
  describePeriods,
  MINUTES_PER_DAY,
  type Period,
  timeOfMinute,
  WEEKDAYS,
} from '#domain/time/time-profile.ts'
import classes from './week-grid.module.css'
import { placeOf, WeekGrid } from './week-grid.tsx'
import { boundsOf, type Cell, isOpenIn, SLOT_MINUTES, type Stroke, withStroke } from './week-shapes.ts'

const HINT = 'Drag across the grid to add hours. Start on a bar to take them away. Or type the periods below.'

function cellAt({ currentTarget, clientX, clientY }: PointerEvent): Cell {
  const { left, top, width, height } = currentTarget.getBoundingClientRect()
  const step = (fraction: number, steps: number): number => clamp(Math.floor(fraction * steps), 0, steps - 1)
  return {
    day: step((clientY - top) / height, WEEKDAYS.length),
    minute: step((clientX - left) / width, MINUTES_PER_DAY / SLOT_MINUTES) * SLOT_MINUTES,
  }
}

function describeStroke(stroke: Stroke): string {
  const { firstDay, lastDay, start, end } = boundsOf(stroke)
  const days = WEEKDAYS.slice(firstDay, lastDay + 1)
  const hours = describePeriods([{ days, start: timeOfMinute(start), end: timeOfMinute(end) }])
  return `${stroke.opens ? 'Adding' : 'Taking away'} ${hours}`
}

function Outline({ stroke }: { stroke: Stroke }): ReactNode {
  const { firstDay, lastDay, start, end } = boundsOf(stroke)
  const style = { ...placeOf(firstDay, start, end), '--days': lastDay - firstDay + 1 } as CSSProperties
  return <div className={classes.stroke} style={style} />
}

interface WeekEditorProps {
  periods: readonly Period[]
  onChange(this: void, periods: Period[]): void
}

/** The week grid, edited with a mouse or a finger. The rows of periods do the same by keyboard. */
export function WeekEditor({ periods, onChange }: WeekEditorProps): ReactNode {
  const [stroke, setStroke] = useState<Stroke>()

  function begin(event: PointerEvent): void {
    if (event.button !== 0) return
    event.currentTarget.setPointerCapture(event.pointerId)
    const cell = cellAt(event)
    setStroke({ from: cell, to: cell, opens: !isOpenIn(periods, cell) })
  }

  function finish(event: PointerEvent): void {
    if (stroke) onChange(withStroke(periods, { ...stroke, to: cellAt(event) }))
    setStroke(undefined)
  }

  return (
    <Stack gap={6}>
      <WeekGrid
        periods={stroke ? withStroke(periods, stroke) : periods}
        data-editable
        onPointerDown={begin}
        onPointerMove={(event) => stroke && setStroke({ ...stroke, to: cellAt(event) })}
        onPointerUp={finish}
        onPointerCancel={() => setStroke(undefined)}
      >
        {stroke && <Outline stroke={stroke} />}
      </WeekGrid>
      <Text size="xs" c={stroke ? undefined : 'dimmed'} fw={stroke && 600}>
        {stroke ? describeStroke(stroke) : HINT}
      </Text>
    </Stack>
  )
}
