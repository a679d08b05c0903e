import type { Page } from '@playwright/test'
import { CLIENT_HEADER } from '#contracts/core/request.ts'

/** The browser logs every refused request, and tests provoke these on purpose. */
const EXPECTED_REFUSAL = /Failed to load resource: .* (401|409|422|451)/

/** A list that grows with each error that the page throws or logs. */
export function watchConsole(page: Page): string[] {
  const errors: string[] = []
  const overtaken = watchOvertakenRequests(page)
  page.on('pageerror', (error) => errors.push(`${page.url()}: ${error.message}`))
  page.on('console', (message) => {
    if (message.type() !== 'error' || EXPECTED_REFUSAL.test(message.text())) return
    const { url } = message.location()
    const index = overtaken.indexOf(url)
    if (index >= 0) overtaken.splice(index, 1)
    else errors.push(`${page.url()}: ${message.text()} (${url})`)
  })
  return errors
}

/** The address of each request that was made for one client, and refused as the tab had switched to another. The app ignores these. */
function watchOvertakenRequests(page: Page): string[] {
  const urls: string[] = []
  let leftClientId: string | undefined
  page.on('request', (request) => {
    if (request.url().endsWith('/set-browsing-client')) leftClientId = request.headers()[CLIENT_HEADER]
  })
  page.on('response', (response) => {
    const isOfLeftClient = leftClientId && response.request().headers()[CLIENT_HEADER] === leftClientId
    if (response.status() === 403 && isOfLeftClient) urls.push(response.url())
  })
  return urls
}
