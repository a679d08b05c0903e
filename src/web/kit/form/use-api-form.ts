import { type UseFormReturnType, useForm } from '@mantine/form'
import { useRef, useState } from 'react'
import type { Endpoint, InputOf, OutputOf } from '#contracts/core/endpoint.ts'
import { check, type Problem } from '#contracts/core/problems.ts'
import { ApiError } from '../api/api-error.ts'
import { call } from '../api/call.ts'

/** What a set of fields needs: the values, their errors, and a place to add checks of their own. */
export type Fields<Values extends object> = UseFormReturnType<Values> & {
  /** Run on submit, by field. Each gives a message, or nothing if all is well. */
  checks: Map<string, () => Promise<string | null>>
}

export interface Submission<Output> {
  isDirty(): boolean
  isPending: boolean
  /** Why the last attempt failed, where no field shows it or the server refused. */
  failure: unknown
  /** Calls `onSaved` if the input is good and the server accepts it. */
  submit(onSaved: (output: Output) => unknown): Promise<void>
}

interface Options<E extends Endpoint, Values> {
  initialValues: Values
  toInput(this: void, values: NoInfer<Values>): InputOf<E>
  /** Rules that the contract cannot state, as a message for each field that breaks one. */
  validate?(this: void, values: NoInfer<Values>): Record<string, string | false>
}

/** A form for one endpoint. It checks with the endpoint's own contract, so it words errors as the server does. */
export function useApiForm<E extends Endpoint, Values extends object>(
  endpoint: E,
  { initialValues, toInput, validate }: Options<E, Values>,
): Fields<Values> & { submission: Submission<OutputOf<E>> } {
  const form = useForm<Values>({ initialValues })
  const [checks] = useState<Fields<Values>['checks']>(() => new Map())
  const [isPending, setIsPending] = useState(false)
  const [failure, setFailure] = useState<unknown>()
  // State changes too late to stop the second half of a double click.
  const isBusy = useRef(false)

  async function findProblems(values: Values): Promise<Problem[]> {
    const checked = check(endpoint.input, toInput(values))
    const own = Object.entries(validate?.(values) ?? {})
    const asked = await Promise.all(
      [...checks].map(async ([property, run]) => [property, await run()] as const),
    )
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
      const values = form.getValues()
      const problems = await findProblems(values)
      const homeless = showProblems(problems)
      if (homeless.length > 0) setFailure(new ApiError(422, 'The input is not valid', homeless))
      if (problems.length > 0) return

      const output = await call(endpoint, toInput(values))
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

  return { ...form, checks, submission: { isDirty: () => form.isDirty(), isPending, failure, submit } }
}
