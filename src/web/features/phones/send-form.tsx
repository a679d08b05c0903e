import type { ReactNode } from 'react'
import type { Sending } from '#contracts/phones.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import type { Submission } from '#kit/form/use-api-form.ts'

interface SendFormProps {
  submission: Submission<Sending>
  submitLabel: string
  onSent(this: void, sent: Sending): unknown
  onCancel(this: void): void
  children: ReactNode
}

/** Unlike other forms it may have more to show once it is saved, so it does not leave by itself. */
export function SendForm({ submission, submitLabel, onSent, onCancel, children }: SendFormProps): ReactNode {
  const buttons = (
    <FormButtons submitLabel={submitLabel} isPending={submission.isPending} onCancel={onCancel} />
  )
  return (
    <Form submission={submission} onSaved={onSent} buttons={buttons}>
      {children}
    </Form>
  )
}
