import { Alert } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill, PauseCircleFill } from 'react-bootstrap-icons'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import { paymentApi } from '#contracts/payments.ts'
import { shopOrderUpdated, WORKS_QUEUE } from '#contracts/shop-orders.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { toQueuedOrder } from '#features/shop-orders/public/order-link.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { countOf } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Warning } from '#kit/page/warning.tsx'

/** For the top of the staff's queue, whose filter hides cancelled orders. */
export function FailedRefunds(): ReactNode {
  const can = useCan()
  const { data } = useApi(paymentApi.failedRefunds, WORKS_QUEUE.every((it) => can(it)) ? {} : undefined)
  useLiveRefresh(shopOrderUpdated, () => refresh(paymentApi.failedRefunds))
  const failed = data?.datums.filter((it) => !it.isRefundHeld) ?? []
  const held = data?.datums.filter((it) => it.isRefundHeld) ?? []
  return (
    <>
      {failed.length > 0 && (
        <Alert
          color="red"
          icon={<ExclamationTriangleFill aria-hidden />}
          title={`${countOf(failed.length, 'refund')} failed`}
        >
          <Debts refunds={failed} />
        </Alert>
      )}
      {held.length > 0 && (
        <Warning
          icon={<PauseCircleFill aria-hidden />}
          title={`${countOf(held.length, 'refund')} held after a restore`}
        >
          <Debts refunds={held} />
        </Warning>
      )}
    </>
  )
}

function Debts({ refunds }: { refunds: OutputOf<typeof paymentApi.failedRefunds>['datums'] }): ReactNode {
  return refunds.map(({ shopOrderId, orderNumber, clientName, owed, isRefundHeld }) => (
    <div key={shopOrderId}>
      <TextLink {...toQueuedOrder(shopOrderId)} inherit c="inherit" underline="always">
        Order {orderNumber}
      </TextLink>
      : {clientName} {isRefundHeld ? 'may be' : 'is'} owed {formatMoney(owed)}
    </div>
  ))
}
