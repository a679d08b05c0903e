import { Stack, Text, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { Check2Circle } from 'react-bootstrap-icons'
import { alarmApi } from '#contracts/alarms.ts'
import type { Action } from '#kit/actions/action.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { formatNumber } from '#kit/page/format.ts'

interface Acknowledgement {
  /** Those on screen when it was chosen. One that is raised meanwhile must be seen for itself. */
  eventAlarmIds: string[]
  /** "Door forced at Main entrance", "12 alerts". */
  subject: string
  onDone?(this: void): void
}

export function acknowledgeAction(acknowledgement: Acknowledgement): Action {
  return {
    label: 'Acknowledge',
    icon: Check2Circle,
    prominence: 'button',
    run() {
      openDialog(`Acknowledge ${acknowledgement.subject}`, (close) => (
        <AcknowledgeForm {...acknowledgement} close={close} />
      ))
    },
  }
}

function AcknowledgeForm({
  eventAlarmIds,
  onDone,
  close,
}: Acknowledgement & { close(this: void): void }): ReactNode {
  const form = useApiForm(alarmApi.acknowledgeMany, {
    initialValues: { note: '' },
    toInput: ({ note }) => ({ eventAlarmIds, note }),
  })
  function success({ acknowledged }: { acknowledged: number }): string {
    const others = eventAlarmIds.length - acknowledged
    return others > 0
      ? `Acknowledged, apart from ${formatNumber(others)} that someone already had`
      : 'Acknowledged'
  }

  return (
    <DialogForm form={form} submitLabel="Acknowledge" success={success} andThen={onDone} close={close}>
      <Stack gap="xs">
        <Text size="sm">
          This clears it for everyone, and stops it from escalating. It is kept with your name.
        </Text>
        <Textarea
          label="Note"
          description="Optional. What you found, or did."
          autosize
          minRows={2}
          maxRows={8}
          data-autofocus
          {...form.getInputProps('note')}
        />
      </Stack>
    </DialogForm>
  )
}
