import type { ReactNode } from 'react'
import { isCalledOff } from '#domain/shop/order-machine.ts'
import { OrderBadges } from '#features/badges/public/order-badges.tsx'
import { ClientLink } from '#features/clients/public/client-link.tsx'
import { PaymentSection } from '#features/payments/public/payment-section.tsx'
import { StoppedRefund } from '#features/payments/public/stopped-refund.tsx'
import { useRequiredAccess } from '#kit/api/session.ts'
import { Fact } from '#kit/page/facts.tsx'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { QUEUE_CRUMB, staffActions } from './order-actions.tsx'
import { DetailsSection, DispatchedSection, ItemsSection, ProgressSection } from './order-sections.tsx'
import { OrderBadge } from './public/order-badge.tsx'
import { useLiveOrder } from './use-live-orders.ts'

export function QueuedOrderPage({ shopOrderId }: { shopOrderId: string }): ReactNode {
  useRequiredAccess('KMSUSER_USER')
  const order = useLiveOrder(shopOrderId)
  const isOff = isCalledOff(order.status)
  const badges = isOff ? [] : order.items.filter(({ kind }) => kind === 'badge')
  return (
    <Page
      title={`Order ${order.orderNumber}`}
      crumbs={[QUEUE_CRUMB]}
      status={<OrderBadge status={order.status} />}
      actions={staffActions(order)}
    >
      {order.paymentMethod === 'card' && <StoppedRefund shopOrderId={shopOrderId} />}
      <Columns
        main={
          <>
            <DetailsSection order={order}>
              <Fact label="Client">
                <ClientLink clientId={order.clientId} name={order.clientName} />
              </Fact>
              <Fact label={isOff ? 'Credits written off' : 'Credits delivered'}>
                {order.creditsDelivered > 0 && order.creditsDelivered}
              </Fact>
            </DetailsSection>
            <ItemsSection order={order} />
            {badges.map(({ shopOrderItemId, name, quantity }) => (
              <Section key={shopOrderItemId} title={`${quantity} × ${name}`}>
                <OrderBadges shopOrderItemId={shopOrderItemId} />
              </Section>
            ))}
            <DispatchedSection order={order} />
          </>
        }
        aside={
          <>
            <ProgressSection order={order} />
            {order.paymentMethod === 'card' && <PaymentSection shopOrderId={shopOrderId} />}
          </>
        }
      />
    </Page>
  )
}
