import { modals } from '@mantine/modals'
import type { ReactNode } from 'react'
import { notifySuccess } from '../actions/notify.ts'
import { refreshAll } from '../api/queries.ts'
import { FormButtons } from './buttons.tsx'
import { Form } from './form.tsx'
import type { Submission } from './use-api-form.ts'

/** Opens a form that is too short to need an address of its own. */
export function openDialog(title: string, draw: (close: () => void) => ReactNode): void {
  const modalId: string = modals.open({
    title,
    centered: true,
    closeOnClickOutside: false,
    children: draw(() => modals.close(modalId)),
  })
}

interface DialogFormProps<Output> {
  form: { submission: Submission<Output> }
  submitLabel: string
  /** Said once it has worked. */
  success: string | ((output: Output) => string)
  /** A second step, once it is saved. If this fails the dialog stays open. */
  andThen?: ((output: Output) => unknown) | undefined
  danger?: boolean
  /** For where "Cancel" would be mistaken for the act itself. */
  closeLabel?: string
  close(this: void): void
  children: ReactNode
}

export function DialogForm<Output>(props: DialogFormProps<Output>): ReactNode {
  const { form, submitLabel, success, andThen, danger, closeLabel, close, children } = props
  async function onSaved(output: Output): Promise<void> {
    await andThen?.(output)
    void refreshAll()
    notifySuccess(typeof success === 'string' ? success : success(output))
    close()
  }
  const buttons = (
    <FormButtons
      submitLabel={submitLabel}
      danger={danger}
      isPending={form.submission.isPending}
      cancelLabel={closeLabel}
      onCancel={close}
    />
  )
  return (
    <Form submission={form.submission} onSaved={onSaved} buttons={buttons}>
      {children}
    </Form>
  )
}
