import { useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { notifySuccess } from '../actions/notify.ts'
import { refreshAll } from '../api/queries.ts'
import { useRequiredAccess } from '../api/session.ts'
import type { Destination } from '../page/links.tsx'
import { FormButtons } from './buttons.tsx'
import { Form } from './form.tsx'
import { FormFrame, type FrameProps, useLeave } from './form-frame.tsx'
import { useUnsavedGuard } from './unsaved-guard.tsx'
import type { Submission } from './use-api-form.ts'

interface RouteFormProps<Output> extends FrameProps {
  form: { submission: Submission<Output> }
  submitLabel?: string
  /** Said once it has worked. */
  success: string
  /** A second step, once it is saved. If this fails the form stays open, so it must be safe to send twice. */
  andThen?(this: void, output: Output): Promise<unknown>
  /** Where to go afterwards. Without it, back to where the user came from. */
  next?(this: void, output: Output): Destination
  children: ReactNode
}

/** A form with an address of its own, as a page or a modal, that guards unsaved changes. */
export function RouteForm<Output>({
  form: { submission },
  submitLabel = 'Save',
  success,
  andThen,
  next,
  children,
  ...frame
}: RouteFormProps<Output>): ReactNode {
  useRequiredAccess(submission.access)
  const question = useUnsavedGuard(submission.isDirty)
  const navigate = useNavigate()
  const leave = useLeave(frame.crumbs)

  async function onSaved(output: Output): Promise<void> {
    await Promise.resolve(andThen?.(output)).finally(refreshAll)
    notifySuccess(success)
    if (next) await navigate({ ...next(output), replace: true })
    else leave()
  }

  const buttons = <FormButtons submitLabel={submitLabel} isPending={submission.isPending} onCancel={leave} />
  return (
    <FormFrame {...frame} isCovered={question !== null || submission.isPending}>
      <Form submission={submission} onSaved={onSaved} buttons={buttons}>
        {children}
      </Form>
      {question}
    </FormFrame>
  )
}
