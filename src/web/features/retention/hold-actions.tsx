import { Text, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { PauseCircle, PlayCircle } from 'react-bootstrap-icons'
import { type Retention, retentionApi } from '#contracts/retention.ts'
import { GRACE_HOURS } from '#domain/history/retention.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'

function HoldForm({ close }: { close(this: void): void }): ReactNode {
  const form = useApiForm(retentionApi.hold, { initialValues: { reason: '' }, toInput: (values) => values })
  return (
    <DialogForm form={form} submitLabel="Put on hold" success="History is on hold" close={close}>
      <Text size="sm">Until the hold is lifted, no history is deleted and nobody can be erased.</Text>
      <TextInput
        label="Reason"
        description="Such as a crime or case number. It stays in the audit log, so name nobody."
        required
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </DialogForm>
  )
}

export function holdAction({ hold }: Retention): Action {
  if (!hold) {
    const run = (): void => openDialog('Put history on hold', (close) => <HoldForm close={close} />)
    return { label: 'Put on hold', icon: PauseCircle, prominence: 'button', run }
  }
  return {
    label: 'Lift the hold',
    icon: PlayCircle,
    prominence: 'button',
    run: () =>
      confirmThen({
        title: 'Lift the hold?',
        body: `People can be erased again at once. Whatever has expired is deleted on the first night after ${GRACE_HOURS} hours.`,
        confirmLabel: 'Lift the hold',
        doneLabel: 'Lifted',
        run: () => call(retentionApi.release, {}),
      }),
  }
}
