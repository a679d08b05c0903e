import { and, eq, isNotNull } from 'drizzle-orm'
import { PASSWORDS_MUST_MATCH, type passwordResetApi, RESET_HOURS } from '#contracts/account.ts'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import {
  endSessions,
  findCode,
  hashNewPassword,
  issueCode,
  spendCode,
  users,
} from '#modules/identity/index.ts'
import { sendMail } from '#modules/messages/index.ts'
import { HOUR_MS, MINUTE_MS } from '#platform/clock.ts'
import { sameText } from '#platform/database/columns.ts'
import { SYSTEM } from '#platform/database/work.ts'
import { type Invalid, invalid } from '#platform/errors.ts'
import type { PublicContext } from '#platform/http/handler.ts'
import { job } from '#platform/jobs/job.ts'
import type { Platform } from '#platform/platform.ts'
import { user } from '#schema/identity.ts'
import { countAgainst, tryLater } from './allowances.ts'
import { replacePassword } from './change-password.ts'
import { asHolder, findHolder, type Holder } from './holder.ts'

type Api = typeof passwordResetApi
type Request = ParsedInputOf<Api['request']>

/** Someone who is still invited has their invitation instead. */
const MAY_RESET = and(eq(user.isDisabled, false), isNotNull(user.passwordHash))

const codeNotFound = (): Invalid => invalid('code', 'Password reset code not found')

/** The request is sealed, as the queue keeps what it is given and people type passwords into the wrong box. */
export const sendResetLink = job<{ sealed: string }>({
  name: 'send-reset-link',
  run: ({ transactions }, { sealed }) =>
    transactions.acrossClients('account-recovery', async (work) => {
      const { username, email } = JSON.parse(work.secrets.open(sealed)) as Request
      const isTheirs = and(sameText(user.username, username), eq(user.email, email), MAY_RESET)
      const row = (await findHolder(work.db, isTheirs))?.user
      if (!row) return

      await work.withinClient(row.clientId, SYSTEM, async (home) => {
        const { userId } = row
        const lastsMs = RESET_HOURS * HOUR_MS
        const { code, expiresAt } = await issueCode(home, { userId, purpose: 'password-reset', lastsMs })
        users.audit(home, row, 'request-password-reset')
        await sendMail(home, {
          to: email,
          userId,
          expiresAt,
          subject: 'Reset your Lintel password',
          paragraphs: [
            `Hello ${row.displayName},`,
            `Someone asked to reset the password of your account, ${row.username}. This link works once, for ${RESET_HOURS} hours.`,
            'If it was not you, ignore this mail. Your password has not changed.',
          ],
          // A browser sends no fragment to a server, or in a referrer.
          action: { label: 'Choose a new password', path: `/reset-password#${code}` },
        })
      })
    }),
})

/** It never looks for the account, so neither its answer nor the time it takes can say whether there is one. */
export async function requestReset({ platform, address }: PublicContext, request: Request): Promise<void> {
  const waitMs = await platform.transactions.acrossClients('account-recovery', async (work) => {
    const wait = await countAgainst(work, [
      { key: `reset from ${address}`, attempts: 10, windowMs: 15 * MINUTE_MS },
      {
        key: `reset for ${request.email} as ${request.username.toLowerCase()}`,
        attempts: 3,
        windowMs: 15 * MINUTE_MS,
      },
    ])
    if (wait === 0) work.enqueue(sendResetLink, { sealed: work.secrets.seal(JSON.stringify(request)) })
    return wait
  })
  if (waitMs > 0) throw tryLater('requests to reset a password', waitMs)
}

function holderOfCode({ transactions }: Platform, code: string): Promise<Holder> {
  return transactions.acrossClients('account-recovery', async (work) => {
    const found = await findCode(work, 'password-reset', code)
    const holder = found && (await findHolder(work.db, and(eq(user.userId, found.userId), MAY_RESET)))
    if (!holder) throw codeNotFound()
    return holder
  })
}

export async function checkResetCode(
  { platform }: PublicContext,
  { code }: ParsedInputOf<Api['check']>,
): Promise<OutputOf<Api['check']>> {
  const holder = await holderOfCode(platform, code)
  return { username: holder.user.username, requiredPasswordStrength: holder.client.requiredPasswordStrength }
}

/** It starts no session, so a second factor is still asked for. */
export async function resetPassword(
  { platform }: PublicContext,
  { code, password, confirmation }: ParsedInputOf<Api['reset']>,
): Promise<void> {
  if (confirmation !== password) throw invalid('confirmation', PASSWORDS_MUST_MATCH)
  const holder = await holderOfCode(platform, code)
  const passwordHash = await hashNewPassword(password, holder.client.requiredPasswordStrength)

  await platform.transactions.acrossClients('account-recovery', async (work) => {
    if (!(await spendCode(work, 'password-reset', code))) throw codeNotFound()
    await asHolder(work, holder.user, async (home, row) => {
      await replacePassword(home, row, {
        passwordHash,
        how: 'reset, with a link that was sent to this address',
      })
      users.audit(home, row, 'reset-password')
    })
    await endSessions(work, holder.user.userId)
  })
}
