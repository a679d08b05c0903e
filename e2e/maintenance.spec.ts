import { accessibilityFaults, DEMO, expect, goTo, settled, test } from './support/test.ts'

test("an installer finds a customer's fault from home, and follows it to the device", async ({
  page,
  serve,
}) => {
  const demo = await serve(DEMO)
  await page.goto(`${demo.url}/login`)
  await page.getByRole('button', { name: /^installer/ }).click()
  await goTo(page, 'Hardware management')
  const rows = page.getByRole('table', { name: 'Hardware' }).locator('tbody tr')
  await page.getByRole('button', { name: /Battery low/ }).click()
  await expect(rows).toHaveText([/Riser power supply.*Battery at 14%.*Calder Valley Housing/])
  await settled(page)
  expect(await accessibilityFaults(page)).toEqual([])

  await page.emulateMedia({ colorScheme: 'dark' })
  await page.setViewportSize({ width: 375, height: 740 })
  await page.reload()
  await expect(rows).toHaveCount(1)
  expect(await accessibilityFaults(page)).toEqual([])
  await rows.getByRole('button', { name: 'Riser power supply' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Riser power supply')
  await expect(page.getByRole('region', { name: 'Health' })).toContainText('Battery low')
})
