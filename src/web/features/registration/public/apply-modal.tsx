import { Button, Group, Text } from '@mantine/core'
import { modals } from '@mantine/modals'
import type { ReactNode } from 'react'
import { type OwnRegistration, registrationApi } from '#contracts/registrations.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { KindChoice } from '../kind-choice.tsx'

export function openApplyModal(registration: OwnRegistration): void {
  const modalId: string = modals.open({
    title: 'Apply for a full account',
    centered: true,
    children: <ApplyForm registration={registration} close={() => modals.close(modalId)} />,
  })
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

  async function onSaved(): Promise<void> {
    await refreshAll()
    notifySuccess('Application sent')
    close()
  }

  const buttons = (
    <Group justify="flex-end" gap="xs">
      <Button variant="default" onClick={close}>
        Cancel
      </Button>
      <Button type="submit" loading={form.submission.isPending}>
        Send application
      </Button>
    </Group>
  )
  return (
    <Form submission={form.submission} onSaved={onSaved} buttons={buttons}>
      <Text size="sm">
        The provider's staff will look at your details, and write to {email} with their answer.
      </Text>
      <KindChoice label="Apply as" {...form.getInputProps('isEngineer')} />
    </Form>
  )
}
