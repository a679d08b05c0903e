import { modals } from '@mantine/modals'
import { type ReactNode, useState } from 'react'
import type { BulkEndpoint } from '#contracts/bulk.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { type BulkJob, BulkReview } from './public/bulk-review.tsx'

/** What each bulk action's dialog is given. */
export interface BulkDialogProps {
  ids: string[]
  job: Pick<BulkJob, 'nouns' | 'onApplied' | 'close'>
}

export function openBulkDialog(title: string, draw: (close: () => void) => ReactNode): void {
  const modalId: string = modals.open({
    title,
    size: 760,
    closeOnClickOutside: false,
    children: draw(() => modals.close(modalId)),
  })
}

interface BulkFormProps<E extends BulkEndpoint, Values extends object> {
  job: BulkJob<E>
  initialValues: Values
  toInput(this: void, values: NoInfer<Values>): InputOf<NoInfer<E>>
  validate?(this: void, values: NoInfer<Values>): Record<string, string | false>
  children(this: void, form: Fields<NoInfer<Values>>): ReactNode
}

/** Asks what a bulk action needs to know, and hands over to its review. */
export function BulkForm<E extends BulkEndpoint, Values extends object>({
  job,
  children,
  ...options
}: BulkFormProps<E, Values>): ReactNode {
  const [input, setInput] = useState<InputOf<BulkEndpoint>>()
  const form = useApiForm(job.endpoint, {
    ...options,
    confirm(checked) {
      setInput(checked)
      return Promise.resolve(false)
    },
  })
  if (input) return <BulkReview job={job} input={input} goBack={() => setInput(undefined)} />

  const buttons = <FormButtons submitLabel="Preview" onCancel={job.close} />
  return (
    <Form submission={form.submission} onSaved={job.close} buttons={buttons}>
      {children(form)}
    </Form>
  )
}
