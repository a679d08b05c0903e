import { Select, type SelectProps, Text } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import type * as z from 'zod'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { queryClient, queryFor, useApi } from '../api/queries.ts'
import { notesOn, OPTIONS_SHOWN } from './picker-search.ts'
import { useSubmitCheck } from './submit-checks.ts'

export const SEARCH_DEBOUNCE_MS = 200

/** What every entity's picker takes. Its value is an id. */
export interface PickerProps extends Omit<SelectProps, 'data' | 'value' | 'onChange' | 'filter'> {
  value?: string | null
  onChange(this: void, id: string | null): void
  'data-path'?: string
}

interface Option {
  value: string
  label: string
  /** Tells two records of one name apart. */
  detail?: string | null
  /** Listed, so that nobody goes looking for it, but not to be chosen. */
  disabled?: boolean
}

interface RecordPickerProps<Input extends z.ZodObject, Row> extends PickerProps {
  api: { list: Endpoint<Input, z.ZodType<Page<Row>>>; get: Endpoint<z.ZodObject, z.ZodType<Row>> }
  idKey: keyof Row & string
  /** Narrows what is offered. */
  only?: Partial<z.input<Input>> | undefined
  describe(this: void, row: Row): Omit<Option, 'value'>
  /** Where to add one, for when there are no records at all. */
  whenNone?: string
}

/** The record that some text can only mean: the one match, or the one whose label it is. */
function meantBy(text: string, matches: Option[], totalCount: number): Option | undefined {
  if (totalCount > matches.length) return undefined
  const exact = matches.filter(({ label }) => label.toLowerCase() === text.toLowerCase())
  const candidates = exact.length > 0 ? exact : matches
  return candidates.length === 1 ? candidates[0] : undefined
}

function hasHighlightedOption({ currentTarget }: KeyboardEvent): boolean {
  const option = document.getElementById(currentTarget.getAttribute('aria-activedescendant') ?? '')
  return option?.hasAttribute('data-combobox-selected') === true
}

/**
 * Chooses one record by searching the server, so it works however many there are. Text that is typed
 * and left is taken if it can mean only one record, and otherwise stops the form: it is never guessed
 * at, and never dropped.
 */
export function RecordPicker<Input extends z.ZodObject, Row>({
  api,
  idKey,
  only,
  describe,
  whenNone,
  value = null,
  onChange,
  onBlur,
  ...props
}: RecordPickerProps<Input, Row>): ReactNode {
  const [typed, setTyped] = useState('')
  const [isOpen, setIsOpen] = useState(false)
  const [picked, setPicked] = useState<Option>()
  const leftOver = useRef<Promise<string | null>>(null)
  const toOption = (row: Row): Option => ({ value: String(row[idKey]), ...describe(row) })
  const searchFor = (query: string) => ({ ...only, query, per_page: OPTIONS_SHOWN }) as z.input<Input>

  const loaded = useApi(api.get, value && value !== picked?.value ? { [idKey]: value } : undefined).data
  const current = value && value === picked?.value ? picked : loaded && toOption(loaded)

  const wanted = typed === current?.label ? '' : typed.trim()
  const [query] = useDebouncedValue(wanted, SEARCH_DEBOUNCE_MS)
  // The last search's results are not offered while the next is on its way.
  const found = useApi(api.list, isOpen && query === wanted ? searchFor(query) : undefined)
  const matches = found.data?.datums.map(toOption) ?? []
  const { more, nothingFoundMessage } = notesOn(found, query, whenNone)
  const options =
    current && !matches.some((option) => option.value === value) ? [current, ...matches] : matches

  function pick(option: Option | undefined): void {
    leftOver.current = null
    setPicked(option)
    setIsOpen(false)
    setTyped(option?.value === value ? option.label : '')
    onChange(option?.value ?? null)
  }

  async function takeTyped(text: string): Promise<string | null> {
    const page = await queryClient.fetchQuery(queryFor(api.list, searchFor(text))).catch(() => undefined)
    const option = page && meantBy(text, page.datums.map(toOption), page.totalCount)
    if (!option || option.disabled) return `Nothing was chosen for "${text}". Pick from the list`
    pick(option)
    return null
  }

  useSubmitCheck(props['data-path'], async () => {
    const objection = await leftOver.current
    leftOver.current = null
    return objection
  })

  return (
    <Select
      searchable
      clearable={!props.required && !props.withAsterisk}
      allowDeselect={false}
      placeholder="Search"
      data={[...options, ...more]}
      // The server has done the filtering. The chosen record is in the data only to lend its label.
      filter={() => [...matches, ...more]}
      // A form's blank is an empty text, which would show a button to clear it.
      value={value || null}
      onChange={(id) => pick(options.find((option) => option.value === id))}
      searchValue={typed}
      onSearchChange={setTyped}
      dropdownOpened={isOpen}
      onDropdownOpen={() => setIsOpen(true)}
      onDropdownClose={() => setIsOpen(false)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !wanted || hasHighlightedOption(event)) return
        event.preventDefault()
        leftOver.current = takeTyped(wanted)
      }}
      onBlur={(event) => {
        if (wanted) leftOver.current = takeTyped(wanted)
        onBlur?.(event)
      }}
      nothingFoundMessage={nothingFoundMessage}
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
