import { Text, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Endpoint, InputOf } from '#contracts/core/endpoint.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { namingItems } from './naming-items.ts'

interface Question<E extends Endpoint> {
  title: string
  /** What it will do. */
  body: string
  confirmLabel: string
  success: string
  /** A write-off needs a reason, and cannot be undone. */
  field: 'reason' | 'note'
  items: readonly string[]
  endpoint: E
  toInput(this: void, why: string): InputOf<E>
  onDone?: (() => void) | undefined
}

/** Confirms a change to some stock, and takes a few words for its custody history. */
export function askWhy<E extends Endpoint>(question: Question<E>): void {
  openDialog(question.title, (close) => <WhyForm {...question} close={close} />)
}

function WhyForm<E extends Endpoint>({
  field,
  close,
  ...question
}: Question<E> & { close(this: void): void }): ReactNode {
  const form = useApiForm(question.endpoint, {
    initialValues: { reason: '', note: '' },
    toInput: (values) => question.toInput(values[field]),
  })

  const isWriteOff = field === 'reason'

  return (
    <DialogForm
      form={{ submission: namingItems(form.submission, question.items) }}
      submitLabel={question.confirmLabel}
      success={question.success}
      andThen={question.onDone}
      danger={isWriteOff}
      close={close}
    >
      <Text size="sm">{question.body}</Text>
      <TextInput
        label={isWriteOff ? 'Reason' : 'Note'}
        withAsterisk={isWriteOff}
        data-autofocus
        autoComplete="off"
        {...form.getInputProps(field)}
      />
    </DialogForm>
  )
}
