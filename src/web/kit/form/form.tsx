import { SimpleGrid, Stack, Title } from '@mantine/core'
import type { ReactNode } from 'react'
import { ErrorAlert } from '../page/error-alert.tsx'
import { SubmitChecksContext } from './submit-checks.ts'
import type { Submission } from './use-api-form.ts'

interface FormProps<Output> {
  submission: Submission<Output>
  onSaved(this: void, output: Output): unknown
  buttons: ReactNode
  children: ReactNode
}

/** The fields, whatever went wrong, and the buttons. */
export function Form<Output>({ submission, onSaved, buttons, children }: FormProps<Output>): ReactNode {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        void submission.submit(onSaved)
      }}
    >
      <Stack>
        <SubmitChecksContext value={submission.checks}>{children}</SubmitChecksContext>
        {submission.failure !== undefined && <ErrorAlert error={submission.failure} />}
        {buttons}
      </Stack>
    </form>
  )
}

/** Fields side by side, where there is room. */
export function FieldRow({ children, columns = 2 }: { children: ReactNode; columns?: number }): ReactNode {
  return <SimpleGrid cols={{ base: 1, xs: columns }}>{children}</SimpleGrid>
}

export function FieldHeading({ children }: { children: ReactNode }): ReactNode {
  return (
    <Title order={2} fz="sm" pt="md" style={{ borderTop: '1px solid var(--lintel-line)' }}>
      {children}
    </Title>
  )
}
