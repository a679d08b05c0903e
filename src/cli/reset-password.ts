import { resetAsOperator } from '#modules/account/index.ts'
import { OperatorError } from '#platform/errors.ts'
import { createManifests } from '#server/manifests.ts'
import { configFrom, type InstallationFlags, withInstallation } from './open-installation.ts'
import { fail } from './shutdown.ts'

export interface ResetPasswordFlags extends InstallationFlags {
  clearTwoFactor?: boolean
}

export async function resetPassword(username: string, flags: ResetPasswordFlags): Promise<void> {
  const { clearTwoFactor = false } = flags
  try {
    const config = configFrom(flags)
    const { account, password } = await withInstallation(config, (transactions) =>
      resetAsOperator(transactions, createManifests(config), { username, clearTwoFactor }),
    )
    const lines = [
      `The temporary password of ${account.username} is ${password}`,
      'They must change it when they sign in. Their sessions have ended.',
      'Any passkeys of theirs, and any link to single sign-on, have been removed.',
      clearTwoFactor && 'They now have no second factor.',
      account.twoFactorType !== 'none' &&
        'They still need their second factor. If it is lost, add --clear-two-factor.',
      account.isDisabled &&
        'Their account is disabled. They cannot sign in until an administrator enables it.',
    ]
    console.log(lines.filter(Boolean).join('\n'))
  } catch (error) {
    if (error instanceof OperatorError) fail(error.message)
    throw error
  }
}
