import { userInvitationApi } from '#contracts/user-invitations.ts'
import { deliverSession } from '#modules/identity/index.ts'
import { handlePublic } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { acceptInvitation, findInvitation } from './accept-invitation.ts'

export const usersManifest: Manifest = {
  name: 'users',
  handlers: [
    handlePublic(userInvitationApi.find, findInvitation),
    handlePublic(userInvitationApi.accept, async (context, input) =>
      deliverSession(context, await acceptInvitation(context, input)),
    ),
  ],
}
