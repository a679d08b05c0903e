import { ActionIcon, Button, Chip, Group, Input, Paper, Stack, Text, TextInput } from '@mantine/core'
import type { FormErrors } from '@mantine/form'
import { type ReactNode, useRef } from 'react'
import { Eraser, MoonStars, PlusLg, Trash } from 'react-bootstrap-icons'
import { type Period, runsOvernight, shortDayName, WEEKDAYS } from '#domain/time/time-profile.ts'
import { daysForNext, isWhole, tidyPeriod, tidyTime } from './typed-periods.ts'

/** Any form that has `periods`. */
export interface PeriodsForm {
  values: { periods: Period[] }
  errors: FormErrors
  getInputProps(path: string): object
  getInputNode(path: string): HTMLElement | null
  setFieldValue(path: string, value: unknown): void
  clearFieldError(path: string): void
  setErrors(errors: FormErrors): void
}

export function PeriodRows({ form }: { form: PeriodsForm }): ReactNode {
  const addButton = useRef<HTMLButtonElement>(null)
  const { periods } = form.values

  function add(): void {
    form.setFieldValue('periods', [...periods, { days: daysForNext(periods), start: '09:00', end: '17:00' }])
    form.clearFieldError('periods')
    requestAnimationFrame(() => form.getInputNode(`periods.${periods.length}.days`)?.focus())
  }

  /** The button that was pressed goes with its rows, so the focus needs somewhere else to be. */
  function keepOnly(kept: Period[]): void {
    replacePeriods(form, kept)
    addButton.current?.focus()
  }

  return (
    <Stack gap="xs">
      {periods.map((period, index) => (
        <PeriodRow
          key={index}
          form={form}
          period={period}
          index={index}
          onRemove={() => keepOnly(periods.toSpliced(index, 1))}
        />
      ))}
      {form.errors.periods && <Input.Error>{form.errors.periods}</Input.Error>}
      <Group gap="xs">
        <Button
          ref={addButton}
          variant="default"
          size="xs"
          data-path="periods"
          leftSection={<PlusLg aria-hidden />}
          onClick={add}
        >
          Add a period
        </Button>
        {periods.length > 0 && (
          <Button
            variant="default"
            size="xs"
            leftSection={<Eraser aria-hidden />}
            onClick={() => keepOnly([])}
          >
            Clear the week
          </Button>
        )}
      </Group>
    </Stack>
  )
}

/** Errors are held by row number, so they would land on the wrong rows if they stayed. */
export function replacePeriods(form: PeriodsForm, periods: Period[]): void {
  form.setFieldValue('periods', periods)
  form.setErrors(
    Object.fromEntries(Object.entries(form.errors).filter(([path]) => !path.startsWith('periods'))),
  )
}

interface PeriodRowProps {
  form: PeriodsForm
  period: Period
  index: number
  onRemove(this: void): void
}

function PeriodRow({ form, period, index, onRemove }: PeriodRowProps): ReactNode {
  const path = `periods.${index}`
  const tidied = tidyPeriod(period)
  const errors = ['days', 'start', 'end'].flatMap((key) => form.errors[`${path}.${key}`] ?? [])

  const timeInput = (key: 'start' | 'end', label: string): ReactNode => (
    <TextInput
      aria-label={label}
      placeholder="HH:MM"
      inputMode="numeric"
      autoComplete="off"
      w={76}
      {...form.getInputProps(`${path}.${key}`)}
      error={Boolean(form.errors[`${path}.${key}`])}
      onBlur={() =>
        tidyTime(period[key]) !== period[key] && form.setFieldValue(`${path}.${key}`, tidied[key])
      }
    />
  )

  return (
    <Paper withBorder p="xs" role="group" aria-label={`Period ${index + 1}`}>
      <Group gap="sm" justify="space-between">
        <Chip.Group
          multiple
          value={period.days}
          onChange={(days) => form.setFieldValue(`${path}.days`, days)}
        >
          <Group gap={4}>
            {WEEKDAYS.map((day) => (
              <Chip key={day} value={day} size="xs" radius="sm" data-path={`${path}.days`} variant="filled">
                {shortDayName(day)}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
        <Group gap="xs" wrap="nowrap">
          {timeInput('start', 'Start')}
          to
          {timeInput('end', 'End')}
          <ActionIcon
            variant="subtle"
            color="gray"
            size={36}
            aria-label={`Remove period ${index + 1}`}
            onClick={onRemove}
          >
            <Trash aria-hidden />
          </ActionIcon>
        </Group>
      </Group>
      {errors.map((error, position) => (
        <Input.Error key={position} mt={6} role="alert">
          {error}
        </Input.Error>
      ))}
      {isWhole(tidied) && runsOvernight(tidied) && (
        <Text size="xs" c="dimmed" mt={6}>
          <MoonStars aria-hidden /> Overnight: it starts on the days chosen, and ends at {tidied.end} the next
          day.
        </Text>
      )}
    </Paper>
  )
}
