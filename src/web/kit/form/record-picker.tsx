import { Select, type SelectProps, Text } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { type ReactNode, useState } from 'react'
import type * as z from 'zod'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { errorLines } from '../api/api-error.ts'
import { useApi } from '../api/queries.ts'
import { formatNumber } from '../page/format.ts'

export const SEARCH_DEBOUNCE_MS = 200
const SHOWN = 30

/** What every entity's picker takes. Its value is an id. */
export interface PickerProps extends Omit<SelectProps, 'data' | 'value' | 'onChange' | 'filter'> {
  value?: string | null
  onChange(this: void, id: string | null): void
}

interface Option {
  value: string
  label: string
  /** Tells two records of one name apart. */
  detail?: string | null
}

interface RecordPickerProps<Input extends z.ZodObject, Row> extends PickerProps {
  api: { list: Endpoint<Input, z.ZodType<Page<Row>>>; get: Endpoint<z.ZodObject, z.ZodType<Row>> }
  idKey: keyof Row & string
  /** Narrows what is offered. */
  only?: Partial<z.input<Input>> | undefined
  describe(this: void, row: Row): Omit<Option, 'value'>
}

/** Chooses one record by searching the server, so it works however many there are. */
export function RecordPicker<Input extends z.ZodObject, Row>({
  api,
  idKey,
  only,
  describe,
  value = null,
  onChange,
  ...props
}: RecordPickerProps<Input, Row>): ReactNode {
  const [typed, setTyped] = useState('')
  const [wasOpened, setWasOpened] = useState(false)
  const [picked, setPicked] = useState<Option>()
  const toOption = (row: Row): Option => ({ value: String(row[idKey]), ...describe(row) })

  const loaded = useApi(api.get, value && value !== picked?.value ? { [idKey]: value } : undefined).data
  const current = value && value === picked?.value ? picked : loaded && toOption(loaded)

  const [query] = useDebouncedValue(typed === current?.label ? '' : typed, SEARCH_DEBOUNCE_MS)
  const search = { ...only, query, per_page: SHOWN } as z.input<Input>
  const found = useApi(api.list, wasOpened ? search : undefined, { keepPrevious: true })

  const matches = found.data?.datums.map(toOption) ?? []
  const options =
    current && !matches.some((option) => option.value === value) ? [current, ...matches] : matches
  const unseen = (found.data?.totalCount ?? 0) - matches.length
  const more =
    unseen > 0
      ? [{ value: 'more', label: `Type to search ${formatNumber(unseen)} more`, disabled: true }]
      : []

  return (
    <Select
      searchable
      clearable={!props.required && !props.withAsterisk}
      allowDeselect={false}
      selectFirstOptionOnChange
      placeholder="Search"
      data={[...options, ...more]}
      // The server has done the filtering. The chosen record is in the data only to lend its label.
      filter={() => [...matches, ...more]}
      value={value}
      onChange={(id) => {
        setPicked(options.find((option) => option.value === id))
        onChange(id)
      }}
      onSearchChange={setTyped}
      onDropdownOpen={() => setWasOpened(true)}
      nothingFoundMessage={
        found.error ? errorLines(found.error)[0] : found.isFetching ? 'Searching…' : 'Nothing found'
      }
      renderOption={({ option }: { option: Option }) => (
        <div>
          {option.label}
          {option.detail && (
            <Text size="xs" opacity={0.8}>
              {option.detail}
            </Text>
          )}
        </div>
      )}
      {...props}
    />
  )
}
