import { Alert, Button, Stack, Text, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { handOverApi } from '#contracts/relationships.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { refreshAll, useApi } from '#kit/api/queries.ts'
import { useServices } from '#kit/api/services.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { FieldRow, Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'

export function HandOverSection({ clientId }: { clientId: string }): ReactNode {
  const invited = useApi(handOverApi.get, { clientId }).data?.invited
  const isMailOff = !useServices().email
  const form = useApiForm(handOverApi.invite, {
    initialValues: { firstName: '', surname: '', email: '' },
    toInput: (values) => ({ ...values, clientId }),
  })
  async function onSaved(): Promise<void> {
    notifySuccess(isMailOff ? 'Invitation put in the outbox' : 'Invitation sent')
    form.reset()
    await refreshAll()
  }
  const send = (
    <ButtonRow>
      <Button type="submit" variant={invited ? 'default' : 'filled'} loading={form.submission.isPending}>
        {invited ? 'Send a new invitation' : 'Invite the owner'}
      </Button>
    </ButtonRow>
  )
  return (
    <Section title="Hand over">
      <Stack>
        <Text size="sm">
          Build its sites first, then invite its owner. Once they accept, they are its administrator. You stay
          on for a year as the installer of those sites, and see residents only if they allow it.
        </Text>
        {invited && (
          <Alert title={`Waiting for ${invited.name} to accept`}>
            Invited at {invited.email} on {formatInstant(invited.invitedAt)}. A new invitation replaces this
            one.
          </Alert>
        )}
        {isMailOff && (
          <Warning>
            This installation sends no e-mail. The provider's staff can pass the link on from the outbox.
          </Warning>
        )}
        <Form submission={form.submission} onSaved={onSaved} buttons={send}>
          <FieldRow columns={3}>
            <TextInput
              label="First name"
              withAsterisk
              autoComplete="off"
              {...form.getInputProps('firstName')}
            />
            <TextInput label="Surname" withAsterisk autoComplete="off" {...form.getInputProps('surname')} />
            <TextInput
              label="E-mail"
              type="email"
              withAsterisk
              autoComplete="off"
              {...form.getInputProps('email')}
            />
          </FieldRow>
        </Form>
      </Stack>
    </Section>
  )
}
