import { Alert, Checkbox, Text, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill } from 'react-bootstrap-icons'
import { rollCallApi } from '#contracts/roll-calls.ts'
import { useApi } from '#kit/api/queries.ts'
import { DialogForm } from '#kit/form/dialog-form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'

const MOST_NAMED = 10

interface DialogProps {
  rollCallId: string
  close(this: void): void
}

export function AddSomeone({ rollCallId, close }: DialogProps): ReactNode {
  const form = useApiForm(rollCallApi.add, {
    initialValues: { name: '', isAccountedFor: false },
    toInput: (values) => ({ rollCallId, ...values }),
  })
  return (
    <DialogForm form={form} submitLabel="Add to the list" success="Added to the list" close={close}>
      <NameInput size="md" {...form.getInputProps('name')} />
      <Checkbox
        size="md"
        label="They are here, and safe"
        description="Otherwise they are listed as missing."
        {...form.getInputProps('isAccountedFor', { type: 'checkbox' })}
      />
    </DialogForm>
  )
}

export function EndRollCall({ rollCallId, close }: DialogProps): ReactNode {
  const entries = useApi(rollCallApi.get, { rollCallId }).data?.entries ?? []
  const missing = entries.filter((entry) => !entry.accountedAt).map((entry) => entry.name)
  const form = useApiForm(rollCallApi.end, {
    initialValues: { notes: '' },
    toInput: (values) => ({ rollCallId, ...values }),
  })
  return (
    <DialogForm form={form} submitLabel="End roll call" success="The record is saved" danger close={close}>
      {missing.length > 0 && (
        <Alert
          color="red"
          icon={<ExclamationTriangleFill aria-hidden />}
          title={`${countOf(missing.length, 'person is', 'people are')} still missing`}
        >
          {missing.slice(0, MOST_NAMED).join(', ')}
          {missing.length > MOST_NAMED && ', and more'}
        </Alert>
      )}
      <Text size="sm">It ends for every marshal, and its record cannot then be changed.</Text>
      <Textarea label="Notes" size="md" autosize minRows={3} {...form.getInputProps('notes')} />
    </DialogForm>
  )
}
