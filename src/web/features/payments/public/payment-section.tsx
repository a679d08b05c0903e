import type { ReactNode } from 'react'
import { type Payment, paymentApi } from '#contracts/payments.ts'
import { shopOrderUpdated } from '#contracts/shop-orders.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { Fact, Facts, Mono } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'

const UNPAID: Partial<Record<Payment['status'], string>> = {
  'wants-action': 'Nothing yet: the bank has asked for confirmation',
  processing: 'Nothing yet: the bank is processing it',
}

/** What was paid and refunded. It shows nothing for an order that no card form was opened for. */
export function PaymentSection({ shopOrderId }: { shopOrderId: string }): ReactNode {
  const query = useApi(paymentApi.get, { shopOrderId })
  useLiveRefresh(
    shopOrderUpdated,
    () => refresh(paymentApi.get),
    (news) => news.shopOrderId === shopOrderId,
  )
  if (query.isPending || query.data?.status === 'none') return null
  return (
    <Section title="Card payment">
      <QueryState query={query}>{(payment) => <Amounts payment={payment} />}</QueryState>
    </Section>
  )
}

function Amounts({ payment }: { payment: Payment }): ReactNode {
  const { status, paid, refunded, refunding, owed, refundedAt, reference } = payment
  return (
    <Facts>
      <Fact label="Paid" otherwise={UNPAID[status] ?? 'Nothing'}>
        {paid > 0 && formatMoney(paid)}
      </Fact>
      <Fact label="Last attempt">{payment.decline}</Fact>
      <Fact label="Refunded">{refundedAt && `${formatMoney(refunded)} on ${formatInstant(refundedAt)}`}</Fact>
      <Fact label="Being refunded">{refunding > 0 && formatMoney(refunding)}</Fact>
      <Fact label="Still to refund">{owed > 0 && formatMoney(owed)}</Fact>
      <Fact label="Repaid in another way" wide>
        {payment.repaidNote}
      </Fact>
      <Fact label="Stripe's reference" wide>
        {reference && <Mono>{reference}</Mono>}
      </Fact>
    </Facts>
  )
}
