import { Button, Radio, Select, Stack, Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { DELIVERY_KEPT_DAYS, LONGEST_OVERLAP_HOURS, type Webhook, webhookApi } from '#contracts/webhooks.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { ButtonRow, FormButtons } from '#kit/form/buttons.tsx'
import { DialogForm } from '#kit/form/dialog-form.tsx'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { CopyTextButton, TextToCopy } from '#kit/page/copy.tsx'
import { takeFocus } from '#kit/page/focus.ts'

interface DialogProps {
  webhook: Webhook
  close(this: void): void
}

const OVERLAPS = [
  { value: '0', label: 'At once, as it has leaked' },
  { value: '1', label: 'In an hour' },
  { value: '24', label: 'In a day' },
  { value: String(LONGEST_OVERLAP_HOURS), label: 'In a week' },
]

/** The one showing of a secret. */
export function NewSecret({ secret, close }: { secret: string; close(this: void): void }): ReactNode {
  return (
    <Stack>
      <Text size="sm" ref={takeFocus} tabIndex={-1} style={{ outline: 'none' }}>
        Give this secret to the receiver, so that it can tell that a message came from Lintel.{' '}
        <strong>It will not be shown again.</strong>
      </Text>
      <TextToCopy>{secret}</TextToCopy>
      <ButtonRow>
        <CopyTextButton text={secret}>Copy the secret</CopyTextButton>
        <Button onClick={close}>Done</Button>
      </ButtonRow>
    </Stack>
  )
}

export function RotateSecret({ webhook: { webhookId, oldSecretEndsAt }, close }: DialogProps): ReactNode {
  const [secret, setSecret] = useState<string>()
  const form = useApiForm(webhookApi.rotateSecret, {
    initialValues: { overlapHours: '24' },
    toInput: ({ overlapHours }) => ({ webhookId, overlapHours: Number(overlapHours) }),
  })
  if (secret) return <NewSecret secret={secret} close={close} />

  function onSaved(rotated: { secret: string }): void {
    setSecret(rotated.secret)
    void refreshAll()
  }
  const buttons = (
    <FormButtons submitLabel="Make a new secret" isPending={form.submission.isPending} onCancel={close} />
  )
  return (
    <Form submission={form.submission} onSaved={onSaved} buttons={buttons}>
      <Select
        label="The present secret stops"
        description="Until then each message is signed with both, so the receiver can change over when it likes."
        data={OVERLAPS}
        allowDeselect={false}
        {...form.getInputProps('overlapHours')}
      />
      {oldSecretEndsAt && (
        <Text size="sm">The secret before the present one still signs, and will stop at once.</Text>
      )}
    </Form>
  )
}

export function Resume({ webhook: { webhookId, url }, close }: DialogProps): ReactNode {
  const form = useApiForm(webhookApi.resume, {
    initialValues: { waiting: 'send' },
    toInput: ({ waiting }) => ({ webhookId, skipWaiting: waiting === 'skip' }),
  })
  return (
    <DialogForm form={form} submitLabel="Resume" success="Webhook resumed" close={close}>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        It will send to {url}, with your rights.
      </Text>
      <Radio.Group label="What it has missed" {...form.getInputProps('waiting')}>
        <Stack gap="xs" mt={6}>
          <Radio value="send" label={`Send it, up to ${DELIVERY_KEPT_DAYS} days back`} />
          <Radio value="skip" label="Skip it, and start from now" />
        </Stack>
      </Radio.Group>
    </DialogForm>
  )
}
