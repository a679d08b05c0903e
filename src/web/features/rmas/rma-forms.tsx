import { Autocomplete, Radio, Select, Stack, Text, Textarea, type TextareaProps } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Rma, rmaApi } from '#contracts/rmas.ts'
import { udnApi } from '#contracts/udns.ts'
import {
  RMA_FAULT_LABELS,
  RMA_OUTCOME_LABELS,
  type RmaFault,
  type RmaOutcome,
} from '#domain/hardware/rma-flow.ts'
import { useApi } from '#kit/api/queries.ts'
import { DialogForm } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { optionsOf } from '#kit/form/values.ts'

export interface RmaFormProps {
  rma: Rma
  close(this: void): void
}

const FAULTS = optionsOf(RMA_FAULT_LABELS)

function NoteInput({ rma, ...props }: TextareaProps & { rma: Rma }): ReactNode {
  const description = rma.contactEmail && `It goes in the e-mail to ${rma.contactEmail}.`
  return <Textarea label="Note" description={description} rows={3} {...props} />
}

export function ReceiveForm({ rma, close }: RmaFormProps): ReactNode {
  const { rmaId } = rma
  const form = useApiForm(rmaApi.receive, {
    initialValues: { note: '' },
    toInput: (it) => ({ ...it, rmaId }),
  })
  return (
    <DialogForm form={form} submitLabel="Receive" success="Unit received" close={close}>
      <Text size="sm">
        {rma.udn} leaves its client's stockroom. No stockroom can have it until this RMA is closed.
      </Text>
      <NoteInput rma={rma} {...form.getInputProps('note')} />
    </DialogForm>
  )
}

export function DiagnoseForm({ rma, close }: RmaFormProps): ReactNode {
  const form = useApiForm(rmaApi.diagnose, {
    initialValues: { fault: rma.fault, note: '' },
    toInput: ({ fault, note }) => ({ rmaId: rma.rmaId, fault: (fault ?? undefined) as RmaFault, note }),
  })
  return (
    <DialogForm form={form} submitLabel="Save" success="Fault recorded" close={close}>
      <Select label="Fault" withAsterisk data={FAULTS} {...form.getInputProps('fault')} />
      <NoteInput rma={rma} {...form.getInputProps('note')} />
    </DialogForm>
  )
}

export function ReplaceForm({ rma, close }: RmaFormProps): ReactNode {
  const { rmaId, deviceType } = rma
  const form = useApiForm(rmaApi.replace, {
    initialValues: { replacementUdn: '', note: '' },
    toInput: (it) => ({ ...it, rmaId }),
  })
  const spares = useApi(udnApi.list, { deviceType, isSpare: true }).data
  return (
    <DialogForm form={form} submitLabel="Send" success="Replacement sent" close={close}>
      <Text size="sm">
        It moves from the provider's stockroom to the client's, for their installer to fit. No door is
        changed.
      </Text>
      <Autocomplete
        label="Replacement UDN"
        description={
          spares?.totalCount === 0 &&
          "The provider's stockroom has none of this type. Receive one there first, while browsing the provider."
        }
        placeholder="Type, scan or pick from stock"
        withAsterisk
        data={spares?.datums.map((it) => it.udn)}
        {...form.getInputProps('replacementUdn')}
      />
      <NoteInput rma={rma} {...form.getInputProps('note')} />
    </DialogForm>
  )
}

export function CloseForm({ rma, close }: RmaFormProps): ReactNode {
  const form = useApiForm(rmaApi.close, {
    initialValues: { outcome: null as RmaOutcome | null, note: '' },
    toInput: ({ outcome, note }) => ({
      rmaId: rma.rmaId,
      outcome: (outcome ?? undefined) as RmaOutcome,
      note,
    }),
  })
  const outcomes = Object.entries(RMA_OUTCOME_LABELS).filter(
    ([it]) => it !== 'sent-back' || !rma.replacementUdn,
  )
  return (
    <DialogForm form={form} submitLabel="Close the RMA" success="RMA closed" close={close}>
      {!rma.replacementUdn && (
        <Text size="sm">No replacement has been sent, and none can be once this is closed.</Text>
      )}
      <Radio.Group label={`What becomes of ${rma.udn}`} withAsterisk {...form.getInputProps('outcome')}>
        <Stack gap="xs" my={6}>
          {outcomes.map(([value, label]) => (
            <Radio key={value} value={value} label={label} />
          ))}
        </Stack>
      </Radio.Group>
      <NoteInput rma={rma} {...form.getInputProps('note')} />
    </DialogForm>
  )
}

export function CancelForm({ rma, close }: RmaFormProps): ReactNode {
  const { rmaId, replacementUdn } = rma
  const form = useApiForm(rmaApi.cancel, { initialValues: { note: '' }, toInput: (it) => ({ ...it, rmaId }) })
  return (
    <DialogForm
      form={form}
      submitLabel="Cancel the RMA"
      closeLabel="Keep it"
      danger
      success="RMA cancelled"
      close={close}
    >
      <Text size="sm">
        The client keeps the unit{replacementUdn && `, and its replacement ${replacementUdn}`}.
      </Text>
      <NoteInput rma={rma} {...form.getInputProps('note')} />
    </DialogForm>
  )
}

export function NoteForm({ rma: { rmaId }, close }: RmaFormProps): ReactNode {
  const form = useApiForm(rmaApi.addNote, {
    initialValues: { note: '' },
    toInput: (it) => ({ ...it, rmaId }),
  })
  return (
    <DialogForm form={form} submitLabel="Add" success="Note added" close={close}>
      <Textarea
        label="Note"
        description="Only staff see it."
        withAsterisk
        rows={4}
        {...form.getInputProps('note')}
      />
    </DialogForm>
  )
}
