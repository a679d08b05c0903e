import { MultiSelect, type MultiSelectProps } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { type ReactNode, useState } from 'react'
import type * as z from 'zod'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { useApi } from '../api/queries.ts'
import { notesOn, OPTIONS_SHOWN } from './picker-search.ts'
import { SEARCH_DEBOUNCE_MS } from './record-picker.tsx'

export interface Chosen {
  value: string
  label: string
}

/** What every entity's picker of several takes. Its value holds the labels too, so that nothing is fetched to show it. */
export interface ManyPickerProps
  extends Omit<MultiSelectProps, 'data' | 'value' | 'defaultValue' | 'onChange' | 'filter'> {
  value?: Chosen[]
  onChange(this: void, chosen: Chosen[]): void
}

interface RecordsPickerProps<Input extends z.ZodObject, Row> extends ManyPickerProps {
  endpoint: Endpoint<Input, z.ZodType<Page<Row>>>
  /** Narrows what is offered. */
  only?: Partial<z.input<Input>>
  describe(this: void, row: Row): Chosen
}

export const idsOf = (chosen: readonly Chosen[]): string[] => chosen.map(({ value }) => value)

/** Chooses several records by searching the server. */
export function RecordsPicker<Input extends z.ZodObject, Row>({
  endpoint,
  only,
  describe,
  value = [],
  onChange,
  ...props
}: RecordsPickerProps<Input, Row>): ReactNode {
  const [typed, setTyped] = useState('')
  const [isOpen, setIsOpen] = useState(false)
  const [query] = useDebouncedValue(typed.trim(), SEARCH_DEBOUNCE_MS)
  const input = { ...only, query, per_page: OPTIONS_SHOWN } as z.input<Input>
  // The last search's results are not offered while the next is on its way.
  const found = useApi(endpoint, isOpen && query === typed.trim() ? input : undefined)

  const matches = found.data?.datums.map(describe) ?? []
  const { more, nothingFoundMessage } = notesOn(found, query)
  const known = new Map([...value, ...matches].map((option) => [option.value, option]))

  return (
    <MultiSelect
      searchable
      placeholder="Search"
      data={[...known.values(), ...more]}
      // The server has done the filtering. The chosen records are in the data only to lend their labels.
      filter={() => [...matches, ...more]}
      value={idsOf(value)}
      onChange={(ids) => {
        setIsOpen(false)
        onChange(ids.flatMap((id) => known.get(id) ?? []))
      }}
      searchValue={typed}
      onSearchChange={setTyped}
      dropdownOpened={isOpen}
      onDropdownOpen={() => setIsOpen(true)}
      onDropdownClose={() => setIsOpen(false)}
      nothingFoundMessage={nothingFoundMessage}
      {...props}
    />
  )
}
