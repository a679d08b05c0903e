import { atHome, issueCode, spendCode } from '#modules/identity/index.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import { Refused } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import type { Platform } from '#platform/platform.ts'

export async function outsideAddressOf(context: WaitingContext, pageName: string): Promise<string | null> {
  const { helpUrl } = context.platform.config
  if (!helpUrl) return null

  const { code } = await atHome(context, (home) =>
    issueCode(home, { userId: context.actor.userId, purpose: 'help', lastsMs: MINUTE_MS }),
  )
  const url = new URL(helpUrl)
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${pageName}`
  url.searchParams.set('ticket', code)
  return url.href
}

/** The site learns that a user sent it, and not which. */
export async function redeemTicket({ transactions }: Platform, ticket: string): Promise<void> {
  const spent = await transactions.acrossClients('help-ticket', (work) => spendCode(work, 'help', ticket))
  if (!spent) throw new Refused(404, 'This ticket is unknown, used or out of date')
}
