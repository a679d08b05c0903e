import { Autocomplete, type AutocompleteProps, Text } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { type ReactNode, useState } from 'react'
import { stockroomApi } from '#contracts/stockroom.ts'
import { DEVICE_TYPES, type DeviceType } from '#domain/hardware/device-types.ts'
import { tidyHex } from '#domain/identifiers/keycode.ts'
import { problemWithUdn } from '#domain/identifiers/udn.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { SEARCH_DEBOUNCE_MS } from '#kit/form/record-picker.tsx'
import { useSubmitCheck } from '#kit/form/submit-checks.ts'
import { useObjection } from '#kit/form/unique-input.tsx'

const UDN_LENGTH = 8

interface UdnInputProps extends Omit<AutocompleteProps, 'data' | 'value' | 'onChange'> {
  types: readonly DeviceType[]
  /** On an edit form, the UDN that the record has. It is fitted, so it is not looked for in stock. */
  fitted?: string | null | undefined
  value?: string | null
  onChange(this: void, udn: string): void
  'data-path'?: string
}

/** A UDN, typed, scanned or picked from what is in stock. Spread `form.getInputProps(name)` over it. */
export function UdnInput({ types, fitted, value, error, onBlur, ...props }: UdnInputProps): ReactNode {
  const seesStock = useCan()('STOCKROOM_READ')
  const [isOpen, setIsOpen] = useState(false)
  const [wasLeft, setWasLeft] = useState(false)
  const udn = tidyHex(value ?? '')
  const isNew = udn !== '' && udn !== fitted
  const problem = isNew ? problemWithUdn(udn, types) : null

  const isAsked = seesStock && isNew && !problem
  const objection = useObjection(stockroomApi.validate, { udn: isAsked ? udn : '' })
  // Whether it is in stock is settled when the form is sent, as someone else may take it until then.
  useSubmitCheck(props['data-path'], async () => problem)

  const [query] = useDebouncedValue(isNew ? udn : '', SEARCH_DEBOUNCE_MS)
  const search = seesStock && isOpen ? { query, types: types.join() } : undefined
  const found = useApi(stockroomApi.available, search, { keepPrevious: true }).data?.datums
  const offered = found ?? []
  const isOutOfStock = found?.length === 0 && query === ''

  return (
    <Autocomplete
      label="UDN"
      placeholder={isOutOfStock ? 'None in stock' : 'Type, scan or pick from stock'}
      autoComplete="off"
      autoCapitalize="characters"
      spellCheck={false}
      value={value ?? ''}
      data={offered.map((it) => it.udn).filter((it) => it !== udn && (!isNew || it.includes(udn)))}
      filter={({ options }) => options}
      renderOption={({ option }) => {
        const item = offered.find((it) => it.udn === option.value)
        return (
          <div>
            {option.value}
            <Text size="xs" opacity={0.8}>
              {item && DEVICE_TYPES[item.type].label}
              {item?.isInstallers && ', from your own stock'}
            </Text>
          </div>
        )
      }}
      onDropdownOpen={() => setIsOpen(true)}
      onDropdownClose={() => setIsOpen(false)}
      onKeyDown={(event) => {
        // A scanner ends with Enter, which must not send a form that is half filled in.
        if (event.key === 'Enter') event.preventDefault()
      }}
      onBlur={(event) => {
        setWasLeft(true)
        onBlur?.(event)
      }}
      error={error ?? (wasLeft || udn.length >= UDN_LENGTH ? (problem ?? objection) : null)}
      {...props}
    />
  )
}
