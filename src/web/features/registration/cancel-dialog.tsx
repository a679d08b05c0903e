import { Text, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Registration, registrationApi } from '#contracts/registrations.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'

interface CancelFormProps {
  registration: Registration
  submitLabel: string
  close(this: void): void
}

/** Rejecting an application and cancelling a registration are one step, under two names. */
export function openCancelDialog(registration: Registration, submitLabel: string, title: string): void {
  openDialog(title, (close) => (
    <CancelForm registration={registration} submitLabel={submitLabel} close={close} />
  ))
}

function CancelForm({ registration, submitLabel, close }: CancelFormProps): ReactNode {
  const { publicRegistrationId, version, email } = registration
  const form = useApiForm(registrationApi.cancel, {
    initialValues: { reason: '' },
    toInput: (it) => ({ ...it, publicRegistrationId, version }),
  })
  return (
    <DialogForm
      form={form}
      submitLabel={submitLabel}
      closeLabel="Keep it"
      danger
      success="Registration cancelled"
      close={close}
    >
      <Text size="sm">
        Its trial ends now, and it can no longer apply. Its doors go on working, and an administrator can
        still block a fob.
      </Text>
      <Textarea
        label="Reason"
        description={`It goes in the e-mail to ${email}.`}
        rows={3}
        {...form.getInputProps('reason')}
      />
    </DialogForm>
  )
}
