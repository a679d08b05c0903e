import { authenticationApi } from '#contracts/authentication.ts'
import { partApi } from '#contracts/catalogue.ts'
import { clientApi } from '#contracts/clients.ts'
import { orderQueueApi, shopOrderApi } from '#contracts/shop-orders.ts'
import { userApi } from '#contracts/users.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { FakeStripe } from '#testing/stripe.ts'
import { roleNamed } from '#testing/users.ts'
import { CARDS, standInForStripe } from './support/stripe.ts'
import { accessibilityFaults, test as base, expect, goTo, signInAt } from './support/test.ts'

const OWNER = { username: 'olive', password: 'seven quiet herons wading' }

const test = base.extend({
  async stripe({ needsBrowser: _ }, provide) {
    const stripe = await new FakeStripe().start()
    await provide(stripe)
    await stripe.stop()
  },
  lintel: async ({ stripe, serve }, provide) => provide(await serve(stripe.settings)),
})

/** In a client of their own, so that they are not of the provider's staff. */
async function addOwner(staff) {
  const { userId } = await staff.call(authenticationApi.user)
  const { clientId } = await staff.call(clientApi.create, { name: 'Rowan Homes' })
  await staff.call(authenticationApi.setBrowsingClient, { userId, clientId })
  const roleIds = [(await roleNamed(staff, 'Administrators')).roleId]
  const details = { firstName: 'Olive', surname: 'Rowan', forceChangePassword: false, roleIds }
  await staff.call(userApi.create, { ...OWNER, ...details })
}

test('an owner buys fobs and credits by card, and finds the fobs in the stockroom after dispatch', async ({
  page,
  lintel,
  stripe,
}) => {
  const otherHosts = await standInForStripe(page, stripe)
  const staff = await completeSetup(lintel)
  const parts = [
    { code: 'FOB-2', name: 'Two fobs', kind: 'fob', units: 2, listPrice: 800 },
    { code: 'CR-10', name: 'Ten credits', kind: 'credits', units: 10, listPrice: 2500 },
  ]
  const partIds = []
  for (const part of parts)
    partIds.push((await staff.call(partApi.create, { ...part, vatRate: 2000 })).partNumberId)
  await addOwner(staff)

  await signInAt(page, `${lintel.url}/shop`, OWNER)
  for (const { name } of parts) {
    await goTo(page, 'Browse the shop')
    await page.getByRole('link', { name }).click()
    await page.getByRole('button', { name: 'Add to cart' }).click()
    await expect(page.getByText('1 in your cart')).toBeVisible()
  }
  await page.getByRole('link', { name: 'View cart (2)' }).click()
  await page.getByRole('link', { name: 'Go to checkout' }).click()
  await page.getByRole('textbox', { name: /^Postcode/ }).fill('LS2 7EQ')
  await page.getByRole('textbox', { name: /line 1/i }).fill('4 Wharf Street')
  await page.getByRole('textbox', { name: /^Town/ }).fill('Leeds')
  await page.getByRole('checkbox', { name: /^I accept/ }).check()
  expect(otherHosts).toEqual([])
  await staff.call(partApi.update, { partNumberId: partIds[0], listPrice: 900 })
  await page.getByRole('button', { name: 'Continue to payment (£39.60)' }).click()
  await page.getByRole('button', { name: 'Update my cart' }).click()
  await expect(page.getByText('A price has changed')).toBeHidden()
  await page.getByRole('button', { name: 'Continue to payment (£40.80)' }).click()

  const [card, pay] = [page.getByLabel('Card number'), page.getByRole('button', { name: 'Pay £40.80' })]
  await card.fill(CARDS.declined)
  await pay.click()
  await expect(page.getByRole('alert').filter({ hasText: 'Your card was declined.' })).toBeVisible()
  expect(await accessibilityFaults(page, 'main')).toEqual([])

  await card.fill(CARDS.asks)
  await pay.dblclick()
  const confirm = page.getByRole('button', { name: 'Confirm with your bank' })
  await expect(confirm).toBeVisible()
  const [{ metadata: key }] = stripe.intents
  await stripe.send(lintel.url, stripe.events.at(-1))
  await expect.poll(async () => (await staff.call(shopOrderApi.get, key)).status).toBe(11)
  await confirm.click()

  await expect(page.getByRole('heading', { name: /^Thank you for order/ })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Card payment' })).toContainText('Paid£40.80')
  expect(stripe.intents).toMatchObject([{ amount_received: 4080 }])
  expect(otherHosts).toEqual(['js.stripe.com'])

  const { items } = await staff.call(orderQueueApi.startProcessing, key)
  const units = [{ keycode: '00A1B2C3' }, { keycode: '00A1B2C4' }]
  await staff.call(orderQueueApi.complete, {
    ...key,
    items: [{ shopOrderItemId: items[0].shopOrderItemId, units }],
  })
  await expect(page.getByText('Completed', { exact: true })).toBeVisible()

  await page.goto(`${lintel.url}/my-client/credits`)
  await expect(page.getByRole('row', { name: /Order \d+/ })).toContainText('+10')
  await page.goto(`${lintel.url}/management/stockroom/credential`)
  await expect(page.getByRole('row', { name: /00A1B2C[34]/ })).toHaveCount(2)
})
