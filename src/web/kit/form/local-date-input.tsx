import { Group, Input, TextInput } from '@mantine/core'
import { DateInput } from '@mantine/dates'
import { type ReactNode, useId } from 'react'
import { isLocalDate, type LocalDate } from '#domain/time/validity.ts'

interface LocalDateInputProps {
  label: string
  description?: string
  /** `2027-06-30`, `2027-06-30T17:00` or blank. What was typed, if that is not a date. */
  value?: LocalDate | Date | null
  error?: ReactNode
  withAsterisk?: boolean
  'data-path'?: string
  onChange(this: void, value: string): void
}

/** Day first, as the British write it; or ISO. */
function parseTyped(text: string): string | null {
  const [, day = '', month = '', year = ''] = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})$/.exec(text.trim()) ?? []
  const date = year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : text.trim()
  return date.length === 10 && isLocalDate(date) ? date : null
}

function asText(value: LocalDateInputProps['value']): string {
  if (!(value instanceof Date)) return value ?? ''
  return new Date(value.getTime() - value.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}

/** A date on the site's own clock, with a time if the user wants one. */
export function LocalDateInput({
  label,
  description,
  value,
  error,
  withAsterisk,
  onChange,
  'data-path': path,
}: LocalDateInputProps): ReactNode {
  const id = useId()
  const text = asText(value)
  const [date = '', time = ''] = isLocalDate(text) ? text.split('T') : []
  const join = (newDate: string, newTime: string): string =>
    newDate && newTime ? `${newDate}T${newTime}` : newDate

  return (
    <Input.Wrapper id={id} label={label} description={description} error={error} withAsterisk={withAsterisk}>
      <Group gap="xs" wrap="nowrap">
        <DateInput
          id={id}
          data-path={path}
          flex={1}
          valueFormat="DD/MM/YYYY"
          placeholder="DD/MM/YYYY"
          dateParser={parseTyped}
          allowDeselect
          fixOnBlur={false}
          error={Boolean(error)}
          ariaLabels={{ nextMonth: 'Next month', previousMonth: 'Previous month' }}
          value={date || null}
          onChange={(picked) => onChange(join(picked ?? '', time))}
          onBlur={({ currentTarget }) => {
            // A mistyped end date must be refused, and never quietly taken for "no end".
            if (!parseTyped(currentTarget.value)) onChange(currentTarget.value.trim())
          }}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Enter' && !parseTyped(currentTarget.value)) onChange(currentTarget.value.trim())
          }}
        />
        <TextInput
          type="time"
          aria-label={`${label}: time`}
          disabled={!date}
          value={time}
          onChange={({ currentTarget }) => onChange(join(date, currentTarget.value))}
        />
      </Group>
    </Input.Wrapper>
  )
}
