import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Cart3, Shop } from 'react-bootstrap-icons'
import { shopOrderApi } from '#contracts/shop-orders.ts'
import { CartSummary } from '#features/catalogue/public/cart-summary.tsx'
import { useCart } from '#features/catalogue/public/use-cart.ts'
import { usePricedCart } from '#features/catalogue/public/use-priced-cart.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { CheckoutForm } from './checkout-form.tsx'

const toShop = linkOptions({ to: '/shop' })
const CRUMBS = [
  { label: 'Shop', link: toShop },
  { label: 'Cart', link: linkOptions({ to: '/shop/cart' }) },
]

export function CheckoutPage(): ReactNode {
  const options = useLoaded(shopOrderApi.checkoutOptions, {})
  const isEmpty = useCart().entries.length === 0
  const priced = usePricedCart()
  return (
    <Page title="Checkout" crumbs={CRUMBS} maxWidth={760}>
      {isEmpty ? (
        <Section>
          <EmptyState
            icon={Cart3}
            title="Your cart is empty"
            actions={[{ label: 'Go to the shop', icon: Shop, prominence: 'primary', link: toShop }]}
          >
            Add something to it, and come back to order.
          </EmptyState>
        </Section>
      ) : (
        <QueryState query={priced}>
          {(cart) => (
            <>
              <Section title="Your order">
                <CartSummary priced={cart} />
              </Section>
              <Section title="Delivery and payment">
                <CheckoutForm options={options} priced={cart} />
              </Section>
            </>
          )}
        </QueryState>
      )}
    </Page>
  )
}
