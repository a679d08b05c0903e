import { authenticationApi as api } from '#contracts/authentication.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { endSessionsAndCodes } from './after-restore.ts'
import { syncBuiltInFeatures } from './built-in-features.ts'
import { readCurrentUser, savePreferences } from './current-user.ts'
import { createDefaultRoles } from './roles.ts'
import { clientSource, userSource } from './search-sources.ts'
import { endSession, purgeSessions } from './sessions.ts'
import { listSwitchableClients, setBrowsingClient } from './switching.ts'
import { transfer } from './transfer.ts'

export const identityManifest: Manifest = {
  name: 'identity',
  personalData: {
    ...impersonal('USER_READ', 'user', 'user_role', 'user_site_limit'),
    ...impersonal('ROLE_READ', 'role'),
    ...impersonal(null, 'session', 'user_code'),
  },
  afterRestore: endSessionsAndCodes,
  transfer,
  handlers: [
    handleWaiting(api.user, readCurrentUser),
    handleWaiting(api.currentUser, readCurrentUser),
    { ...handleWaiting(api.refreshToken, readCurrentUser), isPassive: true },
    handleWaiting(api.logout, async (context) => {
      await context.platform.transactions.acrossClients('session', (work) => endSession(work, context.actor))
      context.setSessionCookie(null)
    }),
    handleWaiting(api.switchableClients, listSwitchableClients),
    handleWaiting(api.switchableClientsOfUser, listSwitchableClients),
    handleWaiting(api.setBrowsingClient, setBrowsingClient),
    handleWaiting(api.getTheme, async (context) => ({ theme: (await readCurrentUser(context)).theme })),
    handleWaiting(api.setTheme, savePreferences),
    handleWaiting(api.setSideNavState, (context, { expanded }) =>
      savePreferences(context, { sideMenuExpanded: expanded }),
    ),
  ],
  jobs: [purgeSessions],
  defaults: createDefaultRoles,
  prepare: syncBuiltInFeatures,
  searchSources: [userSource, clientSource],
}
