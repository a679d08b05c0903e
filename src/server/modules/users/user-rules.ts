import type { TwoFactorType } from '#domain/accounts/sign-in.ts'
import type { UserRow } from '#modules/identity/index.ts'
import type { Config } from '#platform/config.ts'
import { invalid } from '#platform/errors.ts'

type Names = Pick<UserRow, 'firstName' | 'surname'>
type Reachable = Pick<UserRow, 'twoFactorType' | 'email' | 'smsNumber'>

export function fullNameOf({ firstName, surname }: Names): string {
  return [firstName, surname].filter((part) => part !== null).join(' ')
}

/** One that was made from their names follows them. */
export function displayNameAfter(before: UserRow, after: Names, given: string | null | undefined): string {
  if (given) return given
  const follows = given === null || before.displayName === fullNameOf(before)
  return (follows && fullNameOf(after)) || before.displayName
}

/** A second factor that could never reach its user would lock them out. */
export function checkSecondFactor(config: Config, was: TwoFactorType, after: Reachable): void {
  const { twoFactorType: type, email, smsNumber } = after
  if (type === 'email' && !email) throw invalid('email', 'E-mail is required for a one-time PIN by e-mail')
  if (type === 'sms' && !smsNumber)
    throw invalid('smsNumber', 'SMS number is required for a one-time PIN by SMS')
  if (type === was) return

  if (type === 'pin' || type === 'app') {
    throw invalid('twoFactorType', 'Only the user can set up a PIN or an authenticator app')
  }
  if (type === 'email' && !config.mail) throw invalid('twoFactorType', 'This installation cannot send e-mail')
  if (type === 'sms' && !config.sms) throw invalid('twoFactorType', 'This installation cannot send texts')
}
