import { ActionIcon, Button, Group, Input, Stack, Text, TextInput } from '@mantine/core'
import { type ReactNode, useRef } from 'react'
import { PlusLg, Trash } from 'react-bootstrap-icons'
import type { DayPeriod } from '#domain/time/holidays.ts'
import { runsOvernight } from '#domain/time/time-profile.ts'
import { isWhole, tidySlot } from './typed-periods.ts'

interface SlotListProps {
  /** As in "Monday, slot 2". */
  day: string
  slots: DayPeriod[]
  onChange(this: void, slots: DayPeriod[]): void
  /** Whether to point out the slots that are not times. */
  showsFaults: boolean
}

const isWholeSlot = (slot: DayPeriod): boolean => isWhole({ days: ['mon'], ...tidySlot(slot) })

/** One day's periods, numbered from 1. */
export function SlotList({ day, slots, onChange, showsFaults }: SlotListProps): ReactNode {
  const addButton = useRef<HTMLButtonElement>(null)
  function remove(index: number): void {
    onChange(slots.toSpliced(index, 1))
    addButton.current?.focus()
  }
  return (
    <Stack gap={6} align="flex-start">
      {slots.map((slot, index) => {
        const isFaulty = showsFaults && !isWholeSlot(slot)
        const timeInput = (key: keyof DayPeriod, label: string): ReactNode => (
          <TextInput
            aria-label={label}
            placeholder="HH:MM"
            inputMode="numeric"
            autoComplete="off"
            w={76}
            error={isFaulty}
            value={slot[key]}
            onChange={({ target }) => onChange(slots.with(index, { ...slot, [key]: target.value }))}
            onBlur={() => onChange(slots.with(index, tidySlot(slot)))}
          />
        )
        return (
          <Group key={index} gap="xs" role="group" aria-label={`${day}, slot ${index + 1}`}>
            <Text size="xs" c="dimmed" w={38}>
              Slot {index + 1}
            </Text>
            {timeInput('start', 'Start')}
            to
            {timeInput('end', 'End')}
            <ActionIcon
              variant="subtle"
              color="gray"
              size={36}
              aria-label={`Remove slot ${index + 1} of ${day}`}
              onClick={() => remove(index)}
            >
              <Trash aria-hidden />
            </ActionIcon>
            {isWholeSlot(slot) && runsOvernight(tidySlot(slot)) && (
              <Text size="xs" c="dimmed">
                Ends the next day
              </Text>
            )}
            {isFaulty && (
              <Input.Error role="alert">Write each time as 08:30. Only an end can be 24:00</Input.Error>
            )}
          </Group>
        )
      })}
      <Button
        ref={addButton}
        variant="default"
        size="xs"
        aria-label={`Add a slot to ${day}`}
        leftSection={<PlusLg aria-hidden />}
        onClick={() => onChange([...slots, { start: '09:00', end: '17:00' }])}
      >
        Add a slot
      </Button>
    </Stack>
  )
}
