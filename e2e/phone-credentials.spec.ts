import { authenticationApi } from '#contracts/authentication.ts'
import { addEntrance } from '#testing/doors.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { addFob, addPerson } from '#testing/records.ts'
import { accessibilityFaults, expect, signInAt, test } from './support/test.ts'

test('the office gets credits, issues a phone like a resident’s fob, and revokes it', async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  const { site } = await addEntrance(api)
  const { personId } = await addPerson(api, { email: 'ada@example.org' })
  await addFob(api, { reference: 'Blue', personId, areaId: site.areaId })

  await signInAt(page, `${lintel.url}/administration/person/${personId}`)
  await page.getByRole('link', { name: 'Issue to a phone' }).click()
  await expect(page.getByText(/ has no credits$/)).toBeVisible()

  await page.getByRole('button', { name: 'Grant credits' }).click()
  await page.getByRole('textbox', { name: /^Credits/ }).fill('3')
  await page.getByRole('textbox', { name: /^Note/ }).fill('A trial')
  await page.getByRole('button', { name: 'Grant', exact: true }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('radio', { name: 'The same as Blue' })).toBeChecked()
  await expect(dialog.getByRole('status')).toContainText('It will open 1 doorFront door')
  await expect(dialog.getByText('the balance is 3 credits')).toBeVisible()
  await dialog.getByRole('radio', { name: 'QR code' }).check()
  expect(await accessibilityFaults(page, '[role=dialog]')).toEqual([])
  await dialog.getByRole('button', { name: 'Issue for 1 credit' }).dblclick()
  await expect(dialog.getByRole('img', { name: "QR code for Ada's phone" })).toBeVisible()
  await dialog.getByRole('button', { name: 'Done' }).click()

  await page.getByRole('button', { name: 'Resend' }).click()
  await expect(dialog.getByRole('radio', { name: 'QR code' })).toBeChecked()
  await dialog.getByRole('radio', { name: 'E-mail' }).check()
  await dialog.getByRole('button', { name: 'Resend' }).click()
  await expect(page.getByText(/^The link has been waiting since .* cannot send e-mail yet/)).toBeVisible()
  await page.getByRole('button', { name: 'Revoke' }).click()
  await dialog.getByRole('button', { name: 'Revoke' }).click()
  await expect(page.getByText(/^Revoked on .* Its credit was given back/)).toBeVisible()

  const { workingClientId } = await api.call(authenticationApi.user)
  await page.goto(`${lintel.url}/configuration/client/${workingClientId}`)
  await expect(page.getByRole('row', { name: /Granted A trial/ })).toContainText('+3')
  await expect(page.getByRole('region', { name: 'Credits' })).toContainText('The balance is 3 credits')
  await expect(page.getByRole('row', { name: /Ada Good/ })).toHaveCount(2)
})
