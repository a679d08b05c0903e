import type { ReactNode } from 'react'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { PaymentSection } from '#features/payments/public/payment-section.tsx'
import { StoppedRefund } from '#features/payments/public/stopped-refund.tsx'
import { useServices } from '#kit/api/services.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { buyerActions, ORDERS_CRUMB } from './order-actions.tsx'
import { DetailsSection, DispatchedSection, ItemsSection, ProgressSection } from './order-sections.tsx'
import { OrderBadge } from './public/order-badge.tsx'
import { useLiveOrder } from './use-live-orders.ts'
import { outlookOf } from './wording.ts'

export function OrderPage({ shopOrderId }: { shopOrderId: string }): ReactNode {
  const order = useLiveOrder(shopOrderId)
  const { email } = useServices()
  return (
    <Page
      title={`Order ${order.orderNumber}`}
      crumbs={[ORDERS_CRUMB]}
      status={<OrderBadge status={order.status} />}
      description={<span role="status">{outlookOf(order, email)}</span>}
      actions={buyerActions(order)}
    >
      {order.paymentMethod === 'card' && <StoppedRefund shopOrderId={shopOrderId} />}
      <Columns
        main={
          <>
            <ItemsSection order={order} />
            <DispatchedSection order={order} />
            <DetailsSection order={order} />
          </>
        }
        aside={
          <>
            <ProgressSection order={order} />
            {order.paymentMethod === 'card' && <PaymentSection shopOrderId={shopOrderId} />}
          </>
        }
      />
      <HistorySection recordId={shopOrderId} />
    </Page>
  )
}
