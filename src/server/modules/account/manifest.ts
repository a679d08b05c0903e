import { accountApi, passwordResetApi, twoFactorApi } from '#contracts/account.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { handlePublic, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { changePassword } from './change-password.ts'
import { readAccount, updateAccount } from './details.ts'
import { checkResetCode, requestReset, resetPassword, sendResetLink } from './forgotten-password.ts'
import { endOtherSessions, endOwnSession, listOwnSessions } from './own-sessions.ts'
import { signIn } from './sign-in.ts'
import { beginFactor, confirmFactor, removeFactor, renewRecoveryCodes } from './two-factor-setup.ts'

export const accountManifest: Manifest = {
  name: 'account',
  handlers: [
    handlePublic(authenticationApi.requestToken, signIn),
    handleWaiting(authenticationApi.changePassword, changePassword),
    handlePublic(passwordResetApi.request, requestReset),
    handlePublic(passwordResetApi.check, checkResetCode),
    handlePublic(passwordResetApi.reset, resetPassword),
    handleWaiting(accountApi.get, readAccount),
    handleWaiting(accountApi.update, updateAccount),
    handleWaiting(accountApi.sessions, listOwnSessions),
    handleWaiting(accountApi.endSession, endOwnSession),
    handleWaiting(accountApi.endOtherSessions, endOtherSessions),
    handleWaiting(twoFactorApi.begin, beginFactor),
    handleWaiting(twoFactorApi.confirm, confirmFactor),
    handleWaiting(twoFactorApi.remove, removeFactor),
    handleWaiting(twoFactorApi.renewRecoveryCodes, renewRecoveryCodes),
  ],
  jobs: [sendResetLink],
}
