import { registrationApi as api } from '#contracts/registrations.ts'
import { inClient } from '#modules/identity/index.ts'
import { handle, handlePublic, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { apply } from './apply.ts'
import { exportRegistrations } from './export-registrations.ts'
import { listRegistrations, readOwnRegistration, readRegistration } from './read-registrations.ts'
import { isRegistrationOpen, register } from './register.ts'
import { takeStep } from './registration-store.ts'
import { amend, approve, cancel, completeRegistrations, reopen, review } from './review.ts'
import { resendVerification, verify } from './verification.ts'

export const registrationManifest: Manifest = {
  name: 'registration',
  personalData: impersonal(null, 'public_registration'),
  transfer: staying('public_registration'),
  handlers: [
    handlePublic(api.status, async ({ platform }) => ({ open: await isRegistrationOpen(platform) })),
    handlePublic(api.register, register),
    handlePublic(api.verify, verify),
    handleWaiting(api.current, (context) =>
      inClient(context, context.actor.homeClientId, [], async (work) =>
        work.actor.permissions.has('CLIENT_MANAGEOWN') ? ((await readOwnRegistration(work)) ?? null) : null,
      ),
    ),
    handleWaiting(api.resend, resendVerification),
    handle(api.apply, apply),
    exportRegistrations,
    handleWaiting(api.list, listRegistrations),
    handleWaiting(api.get, ({ platform, actor }, { publicRegistrationId }) =>
      platform.transactions.acrossClients('staff', (work) =>
        readRegistration(work, actor, publicRegistrationId),
      ),
    ),
    handleWaiting(api.update, (context, input) =>
      review(context, input, (work, row) => amend(work, row, input)),
    ),
    handleWaiting(api.approve, (context, key) => review(context, key, approve)),
    handleWaiting(api.complete, (context, key) =>
      review(context, key, (work, row) => takeStep(work, row, 'complete')),
    ),
    handleWaiting(api.cancel, (context, input) =>
      review(context, input, (work, row) => cancel(work, row, input)),
    ),
    handleWaiting(api.reopen, (context, key) => review(context, key, reopen)),
  ],
  jobs: [completeRegistrations],
}
