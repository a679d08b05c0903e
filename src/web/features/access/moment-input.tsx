import { Group, Radio, Stack } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { localDateTimeAt } from '#domain/time/time-zones.ts'
import { isLocalDate } from '#domain/time/validity.ts'
import { instantOf } from '#domain/time/wall-clock.ts'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'

interface MomentInputProps {
  /** An instant; or what was typed, if that is not a date. Null means now. */
  value: string | null
  timeZone: string
  onChange(this: void, value: string | null): void
}

export function isInstant(text: string): boolean {
  return /T.*(Z|[+-]\d\d:\d\d)$/.test(text) && !Number.isNaN(Date.parse(text))
}

/** Now, or a date and time on a site's own clock. */
export function MomentInput({ value, timeZone, onChange }: MomentInputProps): ReactNode {
  return (
    <Stack gap="xs">
      <Radio.Group
        label="When"
        value={value === null ? 'now' : 'other'}
        onChange={(choice) =>
          onChange(choice === 'now' ? null : instantOf(localDateTimeAt(Date.now(), timeZone), timeZone))
        }
      >
        <Group mt={6}>
          <Radio value="now" label="Now" />
          <Radio value="other" label="Another time" />
        </Group>
      </Radio.Group>
      {value !== null && <OtherTime key={timeZone} value={value} timeZone={timeZone} onChange={onChange} />}
    </Stack>
  )
}

function OtherTime({ value, timeZone, onChange }: MomentInputProps & { value: string }): ReactNode {
  // The URL follows a moment later, which is too late for a field that is being typed in.
  const [typed, setTyped] = useState(isInstant(value) ? localDateTimeAt(value, timeZone) : value)
  return (
    <LocalDateInput
      label="Date"
      description={`On the site's clock, ${timeZone}.`}
      value={typed}
      error={!isLocalDate(typed) && 'Not a valid date'}
      onChange={(text) => {
        setTyped(text)
        onChange(isLocalDate(text) ? instantOf(text, timeZone) : text || 'blank')
      }}
    />
  )
}
