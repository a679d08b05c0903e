import type { ReactNode } from 'react'
import { Receipt } from 'react-bootstrap-icons'
import { isAwaitingCard, isCalledOff } from '#domain/shop/order-machine.ts'
import { PaymentSection } from '#features/payments/public/payment-section.tsx'
import { StoppedRefund } from '#features/payments/public/stopped-refund.tsx'
import { useServices } from '#kit/api/services.ts'
import { Page } from '#kit/page/page.tsx'
import { buyerActions, ORDERS_CRUMB } from './order-actions.tsx'
import { ItemsSection } from './order-sections.tsx'
import { OrderBadge } from './public/order-badge.tsx'
import { toOrder } from './public/order-link.tsx'
import { useLiveOrder } from './use-live-orders.ts'
import { outlookOf } from './wording.ts'

/** Where checkout and the card form end. */
export function CompletePage({ shopOrderId }: { shopOrderId: string }): ReactNode {
  const order = useLiveOrder(shopOrderId)
  const { email } = useServices()
  const { orderNumber, status } = order
  const isPlaced = !isAwaitingCard(status) && !isCalledOff(status)
  return (
    <Page
      title={isPlaced ? `Thank you for order ${orderNumber}` : `Order ${orderNumber}`}
      crumbs={[ORDERS_CRUMB]}
      status={<OrderBadge status={status} />}
      description={<span role="status">{outlookOf(order, email)}</span>}
      actions={[
        ...buyerActions(order).filter((action) => !action.danger),
        { label: 'See the order', icon: Receipt, prominence: 'button', link: toOrder(shopOrderId) },
      ]}
      maxWidth={980}
    >
      {order.paymentMethod === 'card' && <StoppedRefund shopOrderId={shopOrderId} />}
      <ItemsSection order={order} />
      {order.paymentMethod === 'card' && <PaymentSection shopOrderId={shopOrderId} />}
    </Page>
  )
}
