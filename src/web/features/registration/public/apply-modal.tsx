import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { type OwnRegistration, registrationApi } from '#contracts/registrations.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { KindChoice } from '../kind-choice.tsx'

export function openApplyModal(registration: OwnRegistration): void {
  openDialog('Apply for a full account', (close) => <ApplyForm registration={registration} close={close} />)
}

function ApplyForm({
  registration,
  close,
}: {
  registration: OwnRegistration
  close(this: void): void
}): ReactNode {
  const { publicRegistrationId, isEngineer, email } = registration
  const form = useApiForm(registrationApi.apply, {
    initialValues: { isEngineer },
    toInput: (values) => ({ ...values, publicRegistrationId }),
  })

  return (
    <DialogForm form={form} submitLabel="Send application" success="Application sent" close={close}>
      <Text size="sm">
        The provider's staff will look at your details, and write to {email} with their answer.
      </Text>
      <KindChoice label="Apply as" {...form.getInputProps('isEngineer')} />
    </DialogForm>
  )
}
