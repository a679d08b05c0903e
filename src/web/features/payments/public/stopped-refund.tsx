import { Alert, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill, PauseCircleFill } from 'react-bootstrap-icons'
import { paymentApi } from '#contracts/payments.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { ActionBar } from '#kit/actions/action-bar.tsx'
import { useApi } from '#kit/api/queries.ts'
import { Warning } from '#kit/page/warning.tsx'
import { refundActions } from '../refund-actions.tsx'

/** For the top of a card order's page, while its refund has failed or is held. */
export function StoppedRefund({ shopOrderId }: { shopOrderId: string }): ReactNode {
  const payment = useApi(paymentApi.get, { shopOrderId }).data
  if (!payment?.refundFailure) return null

  const { refundFailure, isRefundHeld, owed, can } = payment
  const refund = `The refund of ${formatMoney(owed)}`
  const actions = <ActionBar small actions={refundActions(payment)} />
  if (isRefundHeld) {
    return (
      <Warning icon={<PauseCircleFill aria-hidden />} title={`${refund} is held`}>
        <Stack gap="xs">
          <div>
            Lintel was restored from a backup, so this may already have been repaid in another way.{' '}
            {can.mendRefund
              ? 'Check, and then refund it or mark it as repaid.'
              : 'The provider will check, and repay anything that you are owed.'}
          </div>
          {actions}
        </Stack>
      </Warning>
    )
  }
  return (
    <Alert color="red" icon={<ExclamationTriangleFill aria-hidden />} title={`${refund} failed`}>
      <Stack gap="xs">
        <div>The reason given: {refundFailure}</div>
        {can.mendRefund ? actions : <div>The provider has been told, and will arrange to repay you.</div>}
      </Stack>
    </Alert>
  )
}
