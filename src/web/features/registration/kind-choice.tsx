import { Radio, Stack } from '@mantine/core'
import type { ReactNode } from 'react'

interface KindChoiceProps {
  label: string
  /** Whether it is an installer. Null until one is chosen. */
  value?: boolean | null
  error?: ReactNode
  onChange(this: void, isEngineer: boolean): void
  'data-path'?: string
}

export const kindLabelOf = (isEngineer: boolean): string => (isEngineer ? 'Installer' : 'Site owner')

export function KindChoice({ label, value, error, onChange, 'data-path': path }: KindChoiceProps): ReactNode {
  return (
    <Radio.Group
      label={label}
      error={error}
      value={String(value)}
      onChange={(chosen) => onChange(chosen === 'true')}
    >
      <Stack gap="xs" my={6}>
        <Radio
          data-path={path}
          value="false"
          label="Site owner"
          description="Looks after its own buildings."
        />
        <Radio value="true" label="Installer" description="Fits and maintains systems for others." />
      </Stack>
    </Radio.Group>
  )
}
