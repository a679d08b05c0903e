import { authenticationApi as api } from '#contracts/authentication.ts'
import { handlePublic, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { changePassword, readCurrentUser, savePreferences } from './own-account.ts'
import { createDefaultRoles } from './roles.ts'
import { deliverSession, endSession, purgeSessions } from './sessions.ts'
import { signIn } from './sign-in.ts'

export const identityManifest: Manifest = {
  name: 'identity',
  handlers: [
    handlePublic(api.requestToken, async (context, input) =>
      deliverSession(context, await signIn(context, input)),
    ),
    handleWaiting(api.user, readCurrentUser),
    handleWaiting(api.currentUser, readCurrentUser),
    { ...handleWaiting(api.refreshToken, readCurrentUser), isPassive: true },
    handleWaiting(api.logout, async (context) => {
      await context.platform.transactions.acrossClients('session', (work) => endSession(work, context.actor))
      context.setSessionCookie(null)
    }),
    handleWaiting(api.changePassword, changePassword),
    handleWaiting(api.getTheme, async (context) => ({ theme: (await readCurrentUser(context)).theme })),
    handleWaiting(api.setTheme, savePreferences),
    handleWaiting(api.setSideNavState, (context, { expanded }) =>
      savePreferences(context, { sideMenuExpanded: expanded }),
    ),
  ],
  jobs: [purgeSessions],
  defaults: createDefaultRoles,
}
