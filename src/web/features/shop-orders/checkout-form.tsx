import { Button, Checkbox, Radio, Stack, Text } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useEffect, useState } from 'react'
import { cartApi, type PricedCart } from '#contracts/cart.ts'
import { type CheckoutOptions, type ShopOrder, shopOrderApi } from '#contracts/shop-orders.ts'
import { copyAddress } from '#domain/shop/delivery-address.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { useCart } from '#features/catalogue/public/use-cart.ts'
import { AddressFields, postalValuesOf } from '#features/clients/public/address-fields.tsx'
import { linesOf, nameOfAddress } from '#features/clients/public/address-text.ts'
import { refresh } from '#kit/api/queries.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { FieldHeading, Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { ButtonLink } from '#kit/page/links.tsx'
import { checkoutKeyFor, forgetCheckoutKey } from './checkout-key.ts'
import { ContactFields } from './contact-fields.tsx'
import { Terms } from './terms.tsx'

const TYPED = 'typed'

function billingOf({ needsApproval, monthlyBilling }: CheckoutOptions): string {
  if (monthlyBilling) return 'It goes on your monthly statement.'
  return `${needsApproval ? 'The provider must approve it first. ' : ''}You are invoiced when it is dispatched.`
}

export function CheckoutForm({
  options,
  priced,
}: {
  options: CheckoutOptions
  priced: PricedCart
}): ReactNode {
  const { addresses, paymentMethods } = options
  const { total, obstacle } = priced
  const { lines, clear } = useCart()
  const navigate = useNavigate()
  const form = useApiForm(shopOrderApi.create, {
    initialValues: {
      addressId: addresses[0]?.addressId ?? TYPED,
      address: postalValuesOf(),
      poNumber: '',
      contactEmail: options.contactEmail ?? '',
      deliveryNotes: '',
      paymentMethod: paymentMethods[0],
      acceptTerms: false,
    },
    toInput: ({ addressId, address, acceptTerms, ...values }) => ({
      ...values,
      ...(addressId === TYPED ? { address: copyAddress(address) } : { addressId }),
      acceptTerms: acceptTerms as true,
      checkoutKey: checkoutKeyFor(lines),
      lines,
      expectedTotal: total,
    }),
  })
  const { failure, isPending } = form.submission
  // A refusal may be for a price that has just changed, which the summary must then show.
  useEffect(() => {
    if (failure !== undefined) void refresh(cartApi.price)
  }, [failure])
  // The obstacle says the same, and goes once the buyer has accepted the change.
  const [superseded, setSuperseded] = useState<unknown>()
  if (obstacle !== null && failure !== superseded) setSuperseded(failure)
  const submission = { ...form.submission, failure: failure === superseded ? undefined : failure }

  async function onSaved({ shopOrderId, can }: ShopOrder): Promise<void> {
    await navigate({
      to: can.pay ? '/shop/payment/$shopOrderId' : '/shop/complete/$shopOrderId',
      params: { shopOrderId },
      replace: true,
    })
    clear()
    forgetCheckoutKey()
  }

  function payment(): ReactNode {
    if (total === 0) return <Text size="sm">There is nothing to pay.</Text>
    if (paymentMethods.includes('invoice'))
      return <Text size="sm">Installers pay nothing now. {billingOf(options)}</Text>
    const takesCards = paymentMethods.includes('card')
    return (
      <Radio.Group aria-label="How to pay" {...form.getInputProps('paymentMethod')}>
        <Stack gap="xs">
          {takesCards && (
            <Radio value="card" label="Pay by card" description="You give your card on the next page." />
          )}
          <Radio value="account" label="Pay on account" description={billingOf(options)} />
          {!takesCards && <Text size="sm">Card payments are off.</Text>}
        </Stack>
      </Radio.Group>
    )
  }

  const isByCard = total > 0 && form.values.paymentMethod === 'card'
  const buttons = (
    <>
      {obstacle && (
        <Text size="sm" ta="right" role="status">
          {obstacle}.
        </Text>
      )}
      <ButtonRow>
        <ButtonLink variant="default" to="/shop/cart">
          Back to the cart
        </ButtonLink>
        <Button type="submit" loading={isPending} disabled={obstacle !== null}>
          {isByCard ? 'Continue to payment' : 'Place order'} ({formatMoney(total)})
        </Button>
      </ButtonRow>
    </>
  )
  return (
    <Form submission={submission} onSaved={onSaved} buttons={buttons}>
      {addresses.length > 0 && (
        <Radio.Group aria-label="Deliver to" {...form.getInputProps('addressId')}>
          <Stack gap="xs">
            {addresses.map((it) => (
              <Radio
                key={it.addressId}
                value={it.addressId}
                label={nameOfAddress(it)}
                description={linesOf(it).join(', ')}
              />
            ))}
            <Radio value={TYPED} label="Another address" />
          </Stack>
        </Radio.Group>
      )}
      {form.values.addressId === TYPED && (
        <AddressFields form={form} at="address." namePlaceholder="Who it is for" />
      )}
      <ContactFields form={form} />
      <FieldHeading>Payment</FieldHeading>
      {payment()}
      <FieldHeading>Terms</FieldHeading>
      <Terms terms={options.terms} />
      <Checkbox
        label="I accept the terms and conditions"
        {...form.getInputProps('acceptTerms', { type: 'checkbox' })}
      />
    </Form>
  )
}
