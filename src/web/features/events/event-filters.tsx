import { Box, Button, Group, Stack } from '@mantine/core'
import { type ReactNode, use, useState } from 'react'
import { Funnel } from 'react-bootstrap-icons'
import { localDateTimeAt } from '#domain/time/time-zones.ts'
import { isLocalDate } from '#domain/time/validity.ts'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'
import { useIsWide } from '#kit/page/screen-size.ts'
import { SearchFilter } from '#kit/table/filters.tsx'
import { ListStateContext, useFilter } from '#kit/table/list-state.ts'
import { isInstant } from './event-query.ts'
import { KindChoices, PlaceChoices, ReadChoices } from './public/event-choices.tsx'

const FIRST_FILTERS = ['query', 'eventType', 'raised', 'cursor']

interface EventFiltersProps {
  /** In which the dates are read. The live log has no dates, and keeps its height for its rows. */
  timeZone?: string
  children: ReactNode
}

/** The further filters would fill a phone's screen, so they wait until they are asked for or are in use. */
export function EventFilters({ timeZone, children }: EventFiltersProps): ReactNode {
  const { values } = use(ListStateContext)
  const isWide = useIsWide()
  const [isOpen, setIsOpen] = useState(isWide && timeZone !== undefined)
  if (!isOpen && Object.keys(values).some((name) => !FIRST_FILTERS.includes(name))) setIsOpen(true)
  return (
    <Stack gap="xs" px="md" py="sm">
      <Group gap="xs">
        <SearchFilter label="Search by name, keycode or door" />
        <KindChoices />
        {!isOpen && (
          <Button variant="default" leftSection={<Funnel aria-hidden />} onClick={() => setIsOpen(true)}>
            More filters
          </Button>
        )}
        {children}
      </Group>
      {isOpen && <FurtherFilters />}
      {isOpen && timeZone && (
        <Group gap="xs" align="flex-start">
          <DateFilter
            name="from"
            timeZone={timeZone}
            label="From"
            description={`On the clock of ${timeZone}.`}
          />
          <DateFilter
            name="to"
            timeZone={timeZone}
            label="To"
            description="Includes that whole day, unless you give a time."
          />
        </Group>
      )}
    </Stack>
  )
}

function FurtherFilters(): ReactNode {
  return (
    <>
      <Group gap="xs">
        <PlaceChoices />
      </Group>
      <Group gap="xs">
        <ReadChoices />
      </Group>
    </>
  )
}

function DateFilter({
  name,
  timeZone,
  ...props
}: Record<'name' | 'timeZone' | 'label' | 'description', string>): ReactNode {
  const { value: given, onChange } = useFilter(name)
  const value = given && isInstant(given) ? localDateTimeAt(given, timeZone) : given
  // While the user types, the field is ahead of the URL. Otherwise the URL is the truth.
  const [typed, setTyped] = useState<string>()
  if (typed === (value ?? '')) setTyped(undefined)
  return (
    <Box flex="1 1 16rem" maw={{ sm: 320 }}>
      <LocalDateInput
        {...props}
        value={typed ?? value}
        error={value !== null && !isLocalDate(value) && 'Not a valid date, so it is left out'}
        onChange={(text) => {
          setTyped(text)
          onChange(text)
        }}
      />
    </Box>
  )
}
