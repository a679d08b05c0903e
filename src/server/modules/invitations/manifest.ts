import { isNull } from 'drizzle-orm'
import { guestApi } from '#contracts/guests.ts'
import { holderInvitationApi } from '#contracts/holder-invitations.ts'
import { invitationApi as api, type IssuedInvitation } from '#contracts/invitations.ts'
import { INVITATION_STATE_LABELS } from '#domain/invitations/states.ts'
import { shownEnd } from '#domain/invitations/window.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { handlePhone } from '#modules/holder-app/index.ts'
import { sameText } from '#platform/database/columns.ts'
import {
  type Context,
  handle,
  handlePublic,
  handleWaiting,
  type WaitingContext,
} from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { verdictOn } from '#platform/records/references.ts'
import { doorUnlockInvitation as invitation } from '#schema/invitations.ts'
import { addInvitation, type Issued } from './add-invitation.ts'
import { revokeAll } from './after-restore.ts'
import { listDoorChoices } from './doors.ts'
import { readVisit, unlockAsGuest } from './guest.ts'
import { invitations, NAME_IN_USE, revoke } from './invitation-store.ts'
import { linkOf } from './link.ts'
import { personalData } from './personal-data.ts'
import { listInvitations, listInvitedDoors, readInvitation } from './read-invitations.ts'
import { inviteGuest, listOwn, renewOwnLink, revokeOwn } from './resident.ts'
import { transfer } from './transfer.ts'
import { asInviter, resendInvitation, updateInvitation } from './write-invitations.ts'

async function issue(
  waiting: WaitingContext,
  run: (context: Context) => Promise<Issued>,
): Promise<IssuedInvitation> {
  const { row, secret } = await waiting.transaction(run)
  return { ...(await readInvitation(waiting, row)), link: linkOf(waiting.platform, secret) }
}

export const invitationsManifest: Manifest = {
  name: 'invitations',
  personalData,
  afterRestore: revokeAll,
  transfer,
  handlers: [
    handleWaiting(api.list, listInvitations),
    handleWaiting(api.get, readInvitation),
    handleWaiting(api.doors, listInvitedDoors),
    handle(api.doorChoices, listDoorChoices),
    handle(api.validateName, (context, { name, doorUnlockInvitationId }) =>
      verdictOn(
        context,
        invitation,
        [
          sameText(invitation.name, name),
          isNull(invitation.personId),
          invitations.otherThan(doorUnlockInvitationId),
        ],
        NAME_IN_USE,
      ),
    ),
    handleWaiting(api.create, (waiting, input) =>
      issue(waiting, (context) => addInvitation(context, asInviter(context.actor), input)),
    ),
    handleWaiting(api.resend, (waiting, input) =>
      issue(waiting, (context) => resendInvitation(context, input)),
    ),
    handleWaiting(api.update, async (waiting, input) => {
      await updateInvitation(waiting, input)
      return readInvitation(waiting, input)
    }),
    handleWaiting(api.revoke, async (waiting, key) => {
      await waiting.transaction(async (work) =>
        revoke(work, await invitations.lock(work, key.doorUnlockInvitationId)),
      )
      return readInvitation(waiting, key)
    }),
    handle(api.usage, (work, key) => invitations.usage(work, key.doorUnlockInvitationId)),
    handle(api.remove, async (work, key) =>
      invitations.remove(work, await invitations.lock(work, key.doorUnlockInvitationId)),
    ),
    handleWaitingExport(api.list, listInvitations, {
      title: 'Door unlock invitations',
      entity: 'door_unlock_invitation',
      columns: {
        Name: (it) => it.name,
        State: (it) => INVITATION_STATE_LABELS[it.state],
        Site: (it) => it.siteName,
        Doors: (it) => it.doors.map(({ name }) => name).join('; '),
        From: (it) => formatLocalDate(it.validFrom),
        Until: (it) => formatLocalDate(shownEnd(it.validTo)),
        Uses: (it) => it.uses,
        'Limit on uses': (it) => it.maxUses,
        'Invited by': (it) => it.inviterName,
        'By a resident': (it) => it.personId !== null,
        'E-mail': (it) => it.email,
        Mobile: (it) => it.mobile,
      },
    }),

    handlePublic(guestApi.visit, readVisit),
    handlePublic(guestApi.unlock, unlockAsGuest),

    handlePhone(holderInvitationApi.list, listOwn),
    handlePhone(holderInvitationApi.create, inviteGuest),
    handlePhone(holderInvitationApi.renewLink, renewOwnLink),
    handlePhone(holderInvitationApi.revoke, revokeOwn),
  ],
}
