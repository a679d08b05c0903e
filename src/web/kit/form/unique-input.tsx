import { TextInput, type TextInputProps } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import type { ComponentType, ReactNode } from 'react'
import type * as z from 'zod'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import type { verdict } from '#contracts/core/fields.ts'
import { check } from '#contracts/core/problems.ts'
import { queryClient, queryFor, useApi } from '../api/queries.ts'
import { useSubmitCheck } from './submit-checks.ts'
import type { Fields } from './use-api-form.ts'

const PAUSE_MS = 400
const UNCHECKED = 'This could not be checked. Try again'

type Check<Input extends z.ZodObject> = Endpoint<Input, typeof verdict>

/** Asks the server whether a value is free, once the user pauses. Returns its objection, if any. */
export function useObjection<Input extends z.ZodObject>(
  endpoint: Check<Input>,
  input: z.input<Input>,
): string | null {
  const key = JSON.stringify(input)
  const [settledKey] = useDebouncedValue(key, PAUSE_MS)
  const { data, error } = useApi(
    endpoint,
    key === settledKey && check(endpoint.input, input).ok ? input : undefined,
  )
  return error ? UNCHECKED : (data?.message ?? null)
}

interface UniqueInputProps<Values extends object, Input extends z.ZodObject>
  extends Omit<TextInputProps, 'form'> {
  form: Fields<Values>
  name: keyof Values & string
  endpoint: Check<Input>
  input: z.input<Input>
  /** In place of a plain text box. */
  control?: ComponentType<
    Omit<TextInputProps, 'value' | 'onChange'> & { onChange(this: void, value: unknown): void }
  >
}

/** A text field whose value must not be in use. A check that fails counts as invalid. */
export function UniqueInput<Values extends object, Input extends z.ZodObject>({
  form,
  name,
  endpoint,
  input,
  control: Control = TextInput,
  ...props
}: UniqueInputProps<Values, Input>): ReactNode {
  const objection = useObjection(endpoint, input)
  useSubmitCheck(name, async () => {
    if (!check(endpoint.input, input).ok) return null
    return queryClient.fetchQuery(queryFor(endpoint, input)).then(
      ({ message }) => message,
      () => UNCHECKED,
    )
  })
  // Once it is saved, the value is in use: by the record that has just been made.
  const error = form.errors[name] ?? (form.submission.isPending ? null : objection)

  return <Control autoComplete="off" {...props} {...form.getInputProps(name)} error={error} />
}
