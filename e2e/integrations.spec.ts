import { Webhook } from 'standardwebhooks'
import { authenticationApi } from '#contracts/authentication.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { startReceivers } from '#testing/webhook-receiver.ts'
import { test } from './support/mailing.ts'
import { choose, expect, goTo, signInAt } from './support/test.ts'

test.use({ settings: { LINTEL_ALLOWED_NETWORKS: '127.0.0.1' } })

test('a developer makes a key and a webhook, sends a resident, and hears of her', async ({
  page,
  lintel,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click()
  const api = await completeSetup(lintel)
  await signInAt(page, `${lintel.url}/settings/api-keys`)
  const addKey = page.getByRole('link', { name: 'Add an API key' })
  await expect(page.getByText("You are here as the provider's staff")).toBeVisible()
  await expect(addKey).toHaveCount(0)

  const { userId, homeClientId: clientId } = await api.call(authenticationApi.user)
  await page.request.post(`${lintel.url}/api/user/${userId}/set-browsing-client`, {
    headers: { 'x-application': 'website' },
    data: { clientId },
  })
  await page.reload()
  await addKey.first().click()
  await page.getByRole('textbox', { name: /^Name/ }).fill('Housing system')
  await page.getByRole('checkbox', { name: 'Add people' }).check()
  await page.getByRole('checkbox', { name: 'Change people' }).check()
  await press('Add API key')
  const key = await page
    .getByRole('dialog')
    .getByText(/^lintel_key_/)
    .innerText()
  await press('Done')

  const receivers = await startReceivers()
  try {
    const { url, received } = receivers.add()
    await goTo(page, 'Webhooks')
    await page.getByRole('link', { name: 'Add a webhook' }).first().click()
    await press('Add webhook')
    await expect(page.getByText('Address is required')).toBeVisible()
    await page.getByRole('textbox', { name: /^Name/ }).fill('Housing system')
    await page.getByLabel('Address').fill(url)
    await choose(page.getByRole('combobox', { name: /^Sends/ }), 'Person added', 'Person')
    await page.keyboard.press('Escape')
    await press('Add webhook')
    const secret = await page.getByText(/^whsec_/).innerText()
    await press('Done')

    const reply = await fetch(`${lintel.url}/api/person/upsert`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify({ externalId: 'T-1', firstName: 'Ada', surname: 'Good' }),
    })
    expect(await reply.json()).toMatchObject({ wasCreated: true })
    await expect.poll(() => received).toHaveLength(1)
    expect(new Webhook(secret).verify(received[0].body, received[0].headers)).toMatchObject({
      type: 'person.created',
      data: { externalId: 'T-1' },
    })
  } finally {
    await receivers.stop()
  }
})
