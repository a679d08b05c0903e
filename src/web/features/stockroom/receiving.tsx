import { Button, Modal, Stack, Text, TextInput } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import type { Receipt } from '#contracts/stockroom.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { ButtonRow, FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { UnsavedGuard } from '#kit/form/unsaved-guard.tsx'
import type { Fields, Submission } from '#kit/form/use-api-form.ts'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { useIsPhone } from '#kit/page/screen-size.ts'
import { ItemList } from './item-list.tsx'

interface ReceivingProps {
  title: string
  form: Pick<Fields<{ note: string }>, 'getInputProps' | 'reset'> & { submission: Submission<Receipt> }
  /** Leaves out any that can already be seen to be wrong. They are sent too, so that the results account for all. */
  count: number
  isBlank: boolean
  onClose(this: void): void
  children: ReactNode
}

/** Gathers a delivery, sends it, and gives each item's result. */
export function Receiving({ title, form, count, isBlank, onClose, children }: ReceivingProps): ReactNode {
  const [receipt, setReceipt] = useState<Receipt>()
  const isPhone = useIsPhone()
  const isUnsent = !receipt && !isBlank
  function onSaved(output: Receipt): Promise<void> {
    setReceipt(output)
    form.reset()
    return refreshAll()
  }
  const buttons = (
    <FormButtons
      submitLabel={count > 0 ? `Receive ${countOf(count, 'item')}` : 'Receive'}
      disabled={isBlank}
      isPending={form.submission.isPending}
      onCancel={onClose}
    />
  )
  return (
    <Modal
      opened
      title={title}
      size={700}
      fullScreen={isPhone}
      onClose={onClose}
      closeOnClickOutside={false}
      closeOnEscape={!isUnsent}
    >
      <UnsavedGuard isDirty={() => isUnsent} />
      {receipt ? (
        <Results receipt={receipt} onMore={() => setReceipt(undefined)} onClose={onClose} />
      ) : (
        <Form submission={form.submission} onSaved={onSaved} buttons={buttons}>
          {children}
          <TextInput
            label="Note"
            placeholder="Such as the delivery note's number"
            autoComplete="off"
            {...form.getInputProps('note')}
          />
        </Form>
      )}
    </Modal>
  )
}

function Results({
  receipt: { results },
  onMore,
  onClose,
}: {
  receipt: Receipt
  onMore(this: void): void
  onClose(this: void): void
}): ReactNode {
  const refused = results.filter(({ problem }) => problem).length
  return (
    <Stack>
      <Text size="sm" fw={600} role="status">
        {formatNumber(results.length - refused)} received{refused > 0 && `, ${formatNumber(refused)} refused`}
      </Text>
      <ItemList label="Results" items={results.map((it) => ({ ...it, detail: 'Received' }))} />
      <ButtonRow>
        <Button variant="default" onClick={onMore}>
          Receive more
        </Button>
        <Button onClick={onClose}>Done</Button>
      </ButtonRow>
    </Stack>
  )
}
