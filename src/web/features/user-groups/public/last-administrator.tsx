import { Checkbox } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { NO_ADMINISTRATOR_LEFT } from '#contracts/roles.ts'
import type { Submission } from '#kit/form/use-api-form.ts'
import { Warning } from '#kit/page/warning.tsx'

export const NO_ADMINISTRATOR_TITLE = 'This would leave no administrator'
export const NO_ADMINISTRATOR_WARNING =
  "Nobody who can sign in and reach every site would be in an administrators' group. Only the provider's staff could then make a new administrator."

const isWarning = (error: unknown): boolean =>
  error instanceof Error && error.message === NO_ADMINISTRATOR_LEFT

interface LastAdministrator {
  /** To spread into the request. */
  confirmation: { confirmNoAdministrator: boolean }
  /** The question, where this failure is the server asking it. */
  ask(this: void, failure: unknown): ReactNode
  /** For a form that shows the question, and so need not show the same failure as an error. */
  quiet<Output>(this: void, submission: Submission<Output>): { submission: Submission<Output> }
}

/** Only the server knows who else can sign in at this moment, so a form sends its change and asks if it is refused. */
export function useLastAdministrator(): LastAdministrator {
  const [isConfirmed, setIsConfirmed] = useState(false)
  return {
    confirmation: { confirmNoAdministrator: isConfirmed },
    ask: (failure) =>
      isWarning(failure) ? <Question isConfirmed={isConfirmed} onChange={setIsConfirmed} /> : undefined,
    quiet: (submission) => ({
      submission: isWarning(submission.failure) ? { ...submission, failure: undefined } : submission,
    }),
  }
}

function Question({
  isConfirmed,
  onChange,
}: {
  isConfirmed: boolean
  onChange(this: void, isConfirmed: boolean): void
}): ReactNode {
  return (
    <Warning title={NO_ADMINISTRATOR_TITLE}>
      {NO_ADMINISTRATOR_WARNING} Nothing has changed yet.
      <Checkbox
        ref={focus}
        mt="sm"
        label="Go on with no administrator"
        checked={isConfirmed}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </Warning>
  )
}

/** A long form may have been sent from its top, far from the question. */
function focus(input: HTMLInputElement | null): void {
  input?.focus()
}
