import { Text, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { ArrowRepeat, Bank } from 'react-bootstrap-icons'
import { type Payment, paymentApi } from '#contracts/payments.ts'
import { formatMoney } from '#domain/shop/money.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'

const retryLabel = ({ isRefundHeld }: Payment): string =>
  isRefundHeld ? 'Refund to the card' : 'Try the refund again'

function retry(payment: Payment): void {
  const { shopOrderId, owed, isRefundHeld } = payment
  confirmThen({
    title: retryLabel(payment),
    body: `Stripe will be asked to return ${formatMoney(owed)} to the same card.`,
    confirmLabel: 'Refund',
    doneLabel: 'Stripe has accepted it',
    async run() {
      const { refundFailure } = await call(paymentApi.retryRefund, { shopOrderId })
      if (refundFailure) throw new Error(`It failed${isRefundHeld ? '' : ' again'}: ${refundFailure}`)
    },
  })
}

function MarkRepaid({ payment, close }: { payment: Payment; close(this: void): void }): ReactNode {
  const form = useApiForm(paymentApi.markRepaid, {
    initialValues: { note: '' },
    toInput: ({ note }) => ({ shopOrderId: payment.shopOrderId, note }),
  })
  return (
    <DialogForm form={form} submitLabel="Mark as repaid" success="Marked as repaid" close={close}>
      <Text size="sm">
        This moves no money. Lintel will never refund these {formatMoney(payment.owed)} to the card.
      </Text>
      <TextInput
        label="How it was repaid"
        description="The buyer can read it."
        withAsterisk
        data-autofocus
        {...form.getInputProps('note')}
      />
    </DialogForm>
  )
}

export function refundActions(payment: Payment): Action[] {
  const offer = { prominence: 'button', allowed: payment.can.mendRefund } as const
  return [
    { ...offer, label: retryLabel(payment), icon: ArrowRepeat, run: () => retry(payment) },
    {
      ...offer,
      label: 'Mark as repaid',
      icon: Bank,
      run: () =>
        openDialog('Repaid in another way', (close) => <MarkRepaid payment={payment} close={close} />),
    },
  ]
}
