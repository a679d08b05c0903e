import { TextInput, type TextInputProps } from '@mantine/core'
import type { ReactNode } from 'react'

/** A record's name, as the first field of its form. Spread `form.getInputProps('name')` over it. */
export function NameInput(props: TextInputProps): ReactNode {
  return <TextInput label="Name" withAsterisk data-autofocus autoComplete="off" {...props} />
}
