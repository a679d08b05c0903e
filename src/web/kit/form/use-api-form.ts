import { type UseFormReturnType, useForm } from '@mantine/form'
import { useRef, useState } from 'react'
import type { Access, Endpoint, InputOf, OutputOf } from '#contracts/core/endpoint.ts'
import { check, type Problem } from '#contracts/core/problems.ts'
import { ApiError } from '../api/api-error.ts'
import { call, type Transport } from '../api/call.ts'
import { formOf } from '../api/upload.ts'
import type { SubmitChecks } from './submit-checks.ts'

/** What a set of fields needs: the values, their errors, and whether they are being sent. */
export type Fields<Values extends object> = UseFormReturnType<Values> & { submission: { isPending: boolean } }

export interface Submission<Output> {
  /** Who may send it. */
  access: Access
  checks: SubmitChecks
  isDirty(this: void): boolean
  isPending: boolean
  /** Why the last attempt failed, where no field shows it or the server refused. */
  failure: unknown
  /** Calls `onSaved` if the input is good and the server accepts it. */
  submit(onSaved: (output: Output) => unknown): Promise<void>
}

interface Options<E extends Endpoint, Values> {
  initialValues: Values
  toInput(this: void, values: NoInfer<Values>): InputOf<E>
  /** For an endpoint that takes an upload. */
  toFile?(this: void, values: NoInfer<Values>): File | null
  transport?: Transport
  /** Rules that the contract cannot state, as a message for each field that breaks one. */
  validate?(this: void, values: NoInfer<Values>): Record<string, string | false>
  /** Asked once the input is good. With false nothing is sent, and the form stays as it is. */
  confirm?(this: void, input: InputOf<NoInfer<E>>): Promise<boolean>
}

/** A form for one endpoint. It checks with the endpoint's own contract, so it words errors as the server does. */
export function useApiForm<E extends Endpoint, Values extends object>(
  endpoint: E,
  { initialValues, toInput, toFile, transport, validate, confirm }: Options<E, Values>,
): Fields<Values> & { submission: Submission<OutputOf<E>> } {
  const form = useForm<Values>({ initialValues })
  const [checks] = useState<SubmitChecks>(() => new Map())
  const [isPending, setIsPending] = useState(false)
  const [failure, setFailure] = useState<unknown>()
  // State changes too late to stop the second half of a double click.
  const isBusy = useRef(false)

  async function findProblems(): Promise<Problem[]> {
    // These come first, as a field may still be settling on its value.
    const asked = await Promise.all(
      [...checks].map(async ([property, run]) => [property, await run()] as const),
    )
    const values = form.getValues()
    const checked = check(endpoint.input, toInput(values))
    const own = Object.entries(validate?.(values) ?? {})
    const extra = [...own, ...asked].flatMap(([property, message]) =>
      message ? [{ property, message }] : [],
    )
    return [...(checked.ok ? [] : checked.problems), ...extra]
  }

  function showProblems(problems: Problem[]): Problem[] {
    form.setErrors(Object.fromEntries(problems.map(({ property, message }) => [property, message])))
    const inputs = problems.map(({ property }) => form.getInputNode(property))
    inputs.find(Boolean)?.focus()
    return problems.filter((_, index) => !inputs[index])
  }

  async function submit(onSaved: (output: OutputOf<E>) => unknown): Promise<void> {
    if (isBusy.current) return
    isBusy.current = true
    setIsPending(true)
    setFailure(undefined)
    try {
      const problems = await findProblems()
      const values = form.getValues()
      const homeless = showProblems(problems)
      if (homeless.length > 0) setFailure(new ApiError(422, 'The input is not valid', homeless))
      if (problems.length > 0 || (confirm && !(await confirm(toInput(values))))) return

      const file = toFile?.(values)
      const output = await call(endpoint, toInput(values), {
        form: file ? formOf(file) : undefined,
        transport,
      })
      form.resetDirty(values)
      await onSaved(output)
    } catch (error) {
      if (error instanceof ApiError) showProblems(error.problems)
      setFailure(error)
    } finally {
      isBusy.current = false
      setIsPending(false)
    }
  }

  return {
    ...form,
    // Saving makes the saved values the ones that Mantine would go back to.
    reset() {
      form.resetDirty(initialValues)
      form.reset()
    },
    submission: {
      access: endpoint.access,
      checks,
      isDirty: () => form.isDirty(),
      isPending,
      failure,
      submit,
    },
  }
}
