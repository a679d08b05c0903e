import type { TwoFactorType } from '#domain/accounts/sign-in.ts'
import type { UserRow } from '#modules/identity/index.ts'
import { sendMail } from '#modules/messages/index.ts'
import type { ClientWork } from '#platform/database/work.ts'

// Mail that tells a user of a change to the way they sign in, in case it was not they who made it.

const FACTOR_NAMES: Record<TwoFactorType, string> = {
  none: 'your password alone',
  pin: 'your password and your PIN',
  email: 'your password and a one-time PIN sent by e-mail',
  sms: 'your password and a one-time PIN sent by text',
  app: 'your password and a code from your authenticator app',
}

async function tell(home: ClientWork, row: UserRow, subject: string, news: string): Promise<void> {
  if (!row.email) return
  await sendMail(home, {
    to: row.email,
    userId: row.userId,
    subject,
    paragraphs: [
      `Hello ${row.displayName},`,
      news,
      'If you expected this, there is nothing to do. If not, tell your administrator at once, and choose a new password.',
    ],
    action: { label: 'Review my account', path: '/account' },
  })
}

export function tellOfNewPassword(home: ClientWork, row: UserRow, how: string): Promise<void> {
  const news = `The password of your account, ${row.username}, has been ${how}.`
  return tell(home, row, 'Your Lintel password has changed', news)
}

export function tellOfNewFactor(home: ClientWork, row: UserRow): Promise<void> {
  const news = `From now on you sign in as ${row.username} with ${FACTOR_NAMES[row.twoFactorType]}.`
  return tell(home, row, 'Your Lintel two-factor sign-in has changed', news)
}

export function tellOfNewRecoveryCodes(home: ClientWork, row: UserRow): Promise<void> {
  const news = `New recovery codes have been made for ${row.username}. The old ones no longer work.`
  return tell(home, row, 'Your Lintel recovery codes have changed', news)
}

export function tellOfRecovery(home: ClientWork, row: UserRow, codesLeft: number): Promise<void> {
  const news = `Someone has signed in as ${row.username} with a recovery code. Codes left: ${codesLeft}.`
  return tell(home, row, 'A Lintel recovery code was used', news)
}

export function tellOfWrongPins(home: ClientWork, row: UserRow): Promise<void> {
  const news = `Someone has given the right password for ${row.username}, and then many wrong PINs.`
  return tell(home, row, 'Someone is trying to sign in to your Lintel account', news)
}

/** The old address hears of it too, as whoever took an account over would change it first. */
export async function tellOfNewAddresses(home: ClientWork, before: UserRow, after: UserRow): Promise<void> {
  const { username, email, smsNumber } = after
  if (email !== before.email) {
    const news = `The e-mail address of your account, ${username}, ${email ? `is now ${email}` : 'has been removed'}.`
    for (const row of [before, after]) await tell(home, row, 'Your Lintel e-mail address has changed', news)
  }
  if (smsNumber !== before.smsNumber) {
    const news = `The SMS number of your account, ${username}, ${smsNumber ? `is now ${smsNumber}` : 'has been removed'}.`
    await tell(home, after, 'Your Lintel SMS number has changed', news)
  }
}
