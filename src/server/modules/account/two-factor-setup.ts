import { ONE_TIME_PIN_MINUTES, type PendingFactor, type twoFactorApi } from '#contracts/account.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { SecondFactor } from '#domain/accounts/sign-in.ts'
import {
  endSessions,
  hashPassword,
  isRightPassword,
  type UserRow,
  users,
  withdrawCodes,
} from '#modules/identity/index.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import type { Config } from '#platform/config.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { whyNotTextable } from '#platform/sms/sms-settings.ts'
import { newAuthenticator, stepOf } from './authenticator.ts'
import { saveOwnRow } from './details.ts'
import { asHolder, readOwn, readOwnWithPassword } from './holder.ts'
import { tellOfNewFactor, tellOfNewRecoveryCodes } from './notices.ts'
import { countTryAtOneTimePin, type PinRoute, sendOneTimePin, spendOneTimePin } from './one-time-pins.ts'
import { issueRecoveryCodes } from './recovery-codes.ts'
import { WRONG_PIN } from './second-factor.ts'
import { tidyCode } from './short-codes.ts'

type Input<Name extends keyof typeof twoFactorApi> = ParsedInputOf<(typeof twoFactorApi)[Name]>

/** Time enough to install an app. */
const TICKET_MS = 3 * ONE_TIME_PIN_MINUTES * MINUTE_MS

/** A factor that has yet to be proved. The browser carries it, sealed, so nothing half made is ever stored. */
interface Ticket {
  sessionId: string
  userVersion: number
  expiresAtMs: number
  type: SecondFactor
  /** The app's key, the PIN's hash, or where one-time PINs are to go. */
  value: string
}

const NO_FACTOR = { twoFactorType: 'none', twoFactorSealed: null, totpLastStep: null } as const

function routeFor(
  { mail, sms }: Config,
  row: UserRow,
  type: PinRoute['type'],
  input: Input<'begin'>,
): PinRoute {
  if (type === 'email') {
    const to = input.email ?? row.email
    if (!mail) throw invalid('type', 'Mail is off, so PINs cannot be sent by e-mail')
    if (!to) throw invalid('email', 'E-mail is required')
    return { use: 'set-up', type, to }
  }
  const to = input.smsNumber ?? row.smsNumber
  if (!sms) throw invalid('type', 'Texts are off, so PINs cannot be sent by SMS')
  if (!to) throw invalid('smsNumber', 'SMS number is required')
  const barred = whyNotTextable(sms, to)
  if (barred) throw invalid('smsNumber', barred)
  return { use: 'set-up', type, to }
}

export async function beginFactor(context: WaitingContext, input: Input<'begin'>): Promise<PendingFactor> {
  const { platform, actor } = context
  const { type } = input
  const { user } = await readOwnWithPassword(context, input.currentPassword)

  function pending(value: string, shown: Partial<PendingFactor> = {}): PendingFactor {
    const expiresAtMs = platform.clock.now().getTime() + TICKET_MS
    const ticket: Ticket = { sessionId: actor.sessionId, userVersion: user.version, expiresAtMs, type, value }
    return { ticket: platform.secrets.seal(JSON.stringify(ticket)), type, sentTo: null, app: null, ...shown }
  }

  if (type === 'app') {
    const app = newAuthenticator(user.username)
    return pending(app.key, { app })
  }
  if (type === 'pin') {
    if (!input.pin) throw invalid('pin', 'PIN is required')
    return pending(await hashPassword(input.pin))
  }
  const route = routeFor(platform.config, user, type, input)
  await platform.transactions.acrossClients('session', (work) => sendOneTimePin(work, user, route))
  return pending(route.to, { sentTo: route.to })
}

function openTicket({ platform, actor }: WaitingContext, sealed: string, row: UserRow): Ticket {
  let ticket: Ticket | undefined
  try {
    ticket = JSON.parse(platform.secrets.open(sealed)) as Ticket
  } catch {
    // One that we did not make is refused below, like one that is out of date.
  }
  const isOurs = ticket?.sessionId === actor.sessionId && ticket.userVersion === row.version
  if (ticket && isOurs && ticket.expiresAtMs > platform.clock.now().getTime()) return ticket
  throw conflict('This set-up has expired, or your account has changed since it began. Start again')
}

/** What a factor adds to the user's row, if this PIN proves it. A chosen PIN has been compared already. */
async function columnsIfProved(
  home: ClientWork,
  userId: string,
  { type, value }: Ticket,
  pin: string,
): Promise<Partial<UserRow> | undefined> {
  if (type === 'email' || type === 'sms') {
    if (!(await spendOneTimePin(home, userId, { use: 'set-up', type, to: value }, pin))) return undefined
    return type === 'email' ? { email: value } : { smsNumber: value }
  }
  const twoFactorSealed = home.secrets.seal(value)
  if (type === 'pin') return { twoFactorSealed }
  const totpLastStep = stepOf(value, pin, home.now, null)
  return totpLastStep === undefined ? undefined : { twoFactorSealed, totpLastStep }
}

export async function confirmFactor(
  context: WaitingContext,
  input: Input<'confirm'>,
): Promise<{ recoveryCodes: string[] }> {
  const { transactions } = context.platform
  const { user } = await readOwn(context)
  const { userId } = user
  const ticket = openTicket(context, input.ticket, user)
  const { type } = ticket
  if (type === 'pin' && !(await isRightPassword(ticket.value, tidyCode(input.pin)))) {
    throw invalid('pin', 'PINs must match')
  }
  if (type === 'email' || type === 'sms') {
    await transactions.acrossClients('session', (work) => countTryAtOneTimePin(work, userId))
  }

  return transactions.acrossClients('session', async (work) => {
    const recoveryCodes = await asHolder(work, user, async (home, row) => {
      const columns = await columnsIfProved(home, userId, ticket, input.pin)
      if (!columns) throw invalid('pin', WRONG_PIN[type])
      await replaceFactor(home, row, { twoFactorType: type, ...columns })
      return type === 'app' ? issueRecoveryCodes(home, userId) : []
    })
    // They were begun without it.
    await endSessions(work, userId, context.actor.sessionId)
    return { recoveryCodes }
  })
}

/** With no columns, it leaves the user with none. */
export async function replaceFactor(
  home: ClientWork,
  row: UserRow,
  columns: Partial<UserRow> = {},
): Promise<UserRow> {
  const after = await saveOwnRow(home, row, { ...NO_FACTOR, ...columns })
  await withdrawCodes(home, row.userId, 'recovery')
  await withdrawCodes(home, row.userId, 'one-time-pin')
  if (after !== row) await tellOfNewFactor(home, after)
  return after
}

export async function removeFactor(
  context: WaitingContext,
  { currentPassword }: Input<'remove'>,
): Promise<void> {
  const { user, client } = await readOwnWithPassword(context, currentPassword)
  if (client.twoFactorRequired) {
    throw conflict(`${client.name} requires two-factor sign-in. You can change yours, but not turn it off`)
  }
  await context.platform.transactions.acrossClients('session', (work) => asHolder(work, user, replaceFactor))
}

export async function renewRecoveryCodes(
  context: WaitingContext,
  { currentPassword }: Input<'renewRecoveryCodes'>,
): Promise<{ recoveryCodes: string[] }> {
  const { user } = await readOwnWithPassword(context, currentPassword)
  if (user.twoFactorType !== 'app')
    throw conflict('Recovery codes go with an authenticator app. Set one up first')
  return context.platform.transactions.acrossClients('session', (work) =>
    asHolder(work, user, async (home, row) => {
      users.audit(home, row, 'renew-recovery-codes')
      await tellOfNewRecoveryCodes(home, row)
      return { recoveryCodes: await issueRecoveryCodes(home, row.userId) }
    }),
  )
}
