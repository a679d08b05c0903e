import { Select, TextInput } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { type ComponentType, type ReactNode, useState } from 'react'
import { Search } from 'react-bootstrap-icons'
import { NAME_LENGTH } from '#contracts/core/fields.ts'
import { type PickerProps, SEARCH_DEBOUNCE_MS } from '../form/record-picker.tsx'
import { optionsOf } from '../form/values.ts'
import { useFilter } from './list-state.ts'

const FILTER_WIDTH = { flex: '1 1 8rem', maw: { sm: 210 } }

export function SearchFilter({ label }: { label: string }): ReactNode {
  const { value, onChange } = useFilter('query')
  // While the user types, the box is ahead of the URL. Otherwise the URL is the truth.
  const [typed, setTyped] = useState<string>()
  const commit = useDebouncedCallback(onChange, SEARCH_DEBOUNCE_MS)
  if (typed === (value ?? '')) setTyped(undefined)

  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={NAME_LENGTH}
      leftSection={<Search size={14} aria-hidden />}
      flex="3 1 18rem"
      maw={{ sm: 380 }}
      value={typed ?? value ?? ''}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value)
        commit(currentTarget.value)
      }}
    />
  )
}

/** Filters by one of a few values. `options` gives each value's label. */
export function ChoiceFilter({
  name,
  label,
  options,
}: {
  name: string
  label: string
  options: Record<string, string>
}): ReactNode {
  return (
    <Select
      aria-label={label}
      placeholder={label}
      data={optionsOf(options)}
      clearable
      {...FILTER_WIDTH}
      {...useFilter(name)}
    />
  )
}

/** Filters by a record, with that entity's own picker. */
export function PickerFilter({
  name,
  label,
  picker: Picker,
}: {
  name: string
  label: string
  picker: ComponentType<PickerProps>
}): ReactNode {
  return <Picker label={null} aria-label={label} placeholder={label} {...FILTER_WIDTH} {...useFilter(name)} />
}
