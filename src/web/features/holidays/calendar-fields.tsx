import {
  ActionIcon,
  Button,
  Checkbox,
  Group,
  Paper,
  Select,
  SimpleGrid,
  Text,
  TextInput,
} from '@mantine/core'
import { type ReactNode, useRef, useState } from 'react'
import { PlusLg, Trash } from 'react-bootstrap-icons'
import { holidayCalendarApi } from '#contracts/holidays.ts'
import { bankHolidaysOf, DIVISION_NAMES, DIVISIONS, type Division } from '#domain/time/bank-holidays.ts'
import type { OwnDay } from '#domain/time/holidays.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { formatDay, thisYear } from './days.ts'
import { YearStepper } from './year-stepper.tsx'

export interface CalendarValues {
  name: string
  division: Division | ''
  /** A row's key keeps what is typed in it when an earlier row is removed. */
  ownDays: (OwnDay & { key: number })[]
  removedDays: string[]
  version: number | undefined
}
type Form = Fields<CalendarValues>

export function CalendarFields({
  form,
  holidayCalendarId,
}: {
  form: Form
  holidayCalendarId?: string
}): ReactNode {
  const { name, division } = form.values
  return (
    <>
      <FieldRow>
        <UniqueInput
          form={form}
          name="name"
          label="Name"
          withAsterisk
          data-autofocus
          endpoint={holidayCalendarApi.validateName}
          input={{ name, holidayCalendarId }}
        />
        <Select
          label="Bank holidays"
          allowDeselect={false}
          data={[
            ...DIVISIONS.map((value) => ({ value, label: DIVISION_NAMES[value] })),
            { value: '', label: 'None' },
          ]}
          {...form.getInputProps('division')}
        />
      </FieldRow>
      {division && <KeptDays form={form} division={division} />}
      <FieldHeading>Own days</FieldHeading>
      <OwnDays form={form} />
    </>
  )
}

function KeptDays({ form, division }: { form: Form; division: Division }): ReactNode {
  const [year, setYear] = useState(thisYear)
  const { removedDays } = form.values
  const toggle = (date: string): void =>
    form.setFieldValue(
      'removedDays',
      removedDays.includes(date) ? removedDays.filter((it) => it !== date) : [...removedDays, date],
    )
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed">
          Untick a day to take it out, for that year only.
        </Text>
        <YearStepper year={year} onChange={setYear} />
      </Group>
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs">
        {bankHolidaysOf(division, year).map(({ date, name }) => (
          <Checkbox
            key={date}
            label={name}
            description={formatDay(date)}
            checked={!removedDays.includes(date)}
            onChange={() => toggle(date)}
          />
        ))}
      </SimpleGrid>
    </>
  )
}

function OwnDays({ form }: { form: Form }): ReactNode {
  const addButton = useRef<HTMLButtonElement>(null)
  const { ownDays } = form.values

  function add(): void {
    const key = Math.max(0, ...ownDays.map((it) => it.key)) + 1
    form.insertListItem('ownDays', { key, date: '', name: '', everyYear: false })
    requestAnimationFrame(() => form.getInputNode(`ownDays.${ownDays.length}.name`)?.focus())
  }
  function remove(index: number): void {
    form.removeListItem('ownDays', index)
    addButton.current?.focus()
  }

  return (
    <>
      {ownDays.map(({ key }, index) => (
        <Paper key={key} withBorder p="xs" role="group" aria-label={`Own day ${index + 1}`}>
          <FieldRow>
            <TextInput label="Holiday" withAsterisk {...form.getInputProps(`ownDays.${index}.name`)} />
            <LocalDateInput
              label="Date"
              withAsterisk
              withoutTime
              {...form.getInputProps(`ownDays.${index}.date`)}
            />
          </FieldRow>
          <Group justify="space-between" mt={6}>
            <Checkbox
              label="Every year, on this date"
              {...form.getInputProps(`ownDays.${index}.everyYear`, { type: 'checkbox' })}
            />
            <ActionIcon
              variant="subtle"
              color="gray"
              size={36}
              aria-label={`Remove own day ${index + 1}`}
              onClick={() => remove(index)}
            >
              <Trash aria-hidden />
            </ActionIcon>
          </Group>
        </Paper>
      ))}
      <Group gap="sm">
        <Button
          ref={addButton}
          variant="default"
          size="xs"
          leftSection={<PlusLg aria-hidden />}
          onClick={add}
        >
          Add a day
        </Button>
        <Text size="xs" c="dimmed">
          A local holiday, a shutdown, or a bank holiday that is proclaimed for one year.
        </Text>
      </Group>
    </>
  )
}
