import { authenticationApi } from '#contracts/authentication.ts'
import { deliverSession } from '#modules/identity/index.ts'
import { handlePublic, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { changePassword } from './change-password.ts'
import { signIn } from './sign-in.ts'

export const accountManifest: Manifest = {
  name: 'account',
  handlers: [
    handlePublic(authenticationApi.requestToken, async (context, input) =>
      deliverSession(context, await signIn(context, input)),
    ),
    handleWaiting(authenticationApi.changePassword, changePassword),
  ],
}
