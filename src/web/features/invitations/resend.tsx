import { Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { type Invitation, type IssuedInvitation, invitationApi } from '#contracts/invitations.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { NewLink } from './new-link.tsx'
import { RecipientFields } from './recipient-fields.tsx'

interface ResendProps {
  invitation: Invitation
  close(this: void): void
}

export function Resend({ invitation, close }: ResendProps): ReactNode {
  const { doorUnlockInvitationId, email, mobile } = invitation
  const [issued, setIssued] = useState<IssuedInvitation>()
  const form = useApiForm(invitationApi.resend, {
    initialValues: { email: email ?? '', mobile: formatPhoneNumber(mobile ?? '') },
    toInput: (values) => ({ ...values, doorUnlockInvitationId }),
  })
  if (issued) return <NewLink issued={issued} close={close} />

  function onSaved(output: IssuedInvitation): void {
    setIssued(output)
    void refreshAll()
  }
  const buttons = (
    <FormButtons submitLabel="Make a new link" isPending={form.submission.isPending} onCancel={close} />
  )
  return (
    <Form submission={form.submission} onSaved={onSaved} buttons={buttons}>
      <Text size="sm">
        <strong>The old link and its QR code will stop working at once.</strong> The new one has the same
        doors, times and uses left. It names you as the inviter, and works only while you may unlock its
        doors.
      </Text>
      <RecipientFields form={form} />
    </Form>
  )
}
