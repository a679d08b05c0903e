import { Checkbox, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Fields } from '#kit/form/use-api-form.ts'

export const BLANK_ACTIVATION = { exclusively: false, notes: '' }

/** What every activation asks, after its area or group. `replaces` says what activating exclusively ends. */
export function ActivationFields<Values extends typeof BLANK_ACTIVATION>({
  form,
  replaces,
}: {
  form: Fields<Values>
  replaces: string
}): ReactNode {
  return (
    <>
      <Checkbox
        label="Activate exclusively"
        description={replaces}
        {...form.getInputProps('exclusively', { type: 'checkbox' })}
      />
      <Textarea label="Notes" autosize minRows={2} {...form.getInputProps('notes')} />
    </>
  )
}
