import { ColorSwatch, Group, Select } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import type { PickerProps } from '#kit/form/record-picker.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { type AnyLookUp, useLookUps } from './use-look-ups.ts'

function Swatch({ colour }: { colour: string }): ReactNode {
  return (
    <ColorSwatch
      component="span"
      color={colour}
      size={14}
      bd="1px solid var(--mantine-color-dimmed)"
      withShadow={false}
    />
  )
}

export function WithSwatch({
  lookUp,
  children,
}: {
  lookUp: AnyLookUp | undefined
  children: ReactNode
}): ReactNode {
  if (!lookUp?.swatch) return children
  return (
    <Group component="span" gap={6} wrap="nowrap">
      <Swatch colour={lookUp.swatch} />
      {children}
    </Group>
  )
}

export function LookUpPicker({
  api,
  value = null,
  ...props
}: PickerProps & { api: { list: Endpoint } }): ReactNode {
  const lookUps = useLookUps(api)
  const swatch = lookUps.get(value)?.swatch
  return (
    <Select
      searchable
      clearable
      placeholder="None"
      nothingFoundMessage="Nothing found"
      data={[...lookUps].map(([id, { name }]) => ({ value: String(id), label: name }))}
      leftSection={swatch && <Swatch colour={swatch} />}
      renderOption={({ option }) => (
        <WithSwatch lookUp={lookUps.get(option.value)}>{option.label}</WithSwatch>
      )}
      value={value}
      {...props}
    />
  )
}

export function LookUpFilter({
  api,
  ...filter
}: {
  api: { list: Endpoint }
  name: string
  label: string
}): ReactNode {
  const options = [...useLookUps(api)].map(([id, { name }]) => [String(id), name] as const)
  return options.length > 0 && <ChoiceFilter {...filter} options={Object.fromEntries(options)} />
}
