import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { phoneApi as api, phoneChanged, type Sending } from '#contracts/phones.ts'
import { handlePreview } from '#modules/access/index.ts'
import { requirePermission } from '#platform/http/actor.ts'
import { type Context, handle, handleWaiting, type WaitingContext } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { expireLinks } from './after-restore.ts'
import { issuePhone } from './issue.ts'
import { readOffer } from './offer.ts'
import { personalData } from './personal-data.ts'
import { revokePhone } from './revoke.ts'
import { moveToNewPhone, resendLink } from './send-again.ts'
import type { NewLink } from './send-link.ts'
import { transfer } from './transfer.ts'

function issue(context: Context, input: ParsedInputOf<typeof api.issue>): Promise<NewLink> {
  if (input.likeFobId) requirePermission(context.actor, 'FOB_EDIT')
  return issuePhone(context, input)
}

function withLink<Input>(write: (context: Context, input: Input) => Promise<NewLink>) {
  return async ({ platform, transaction }: WaitingContext, input: Input): Promise<Sending> => {
    const { path, ...sent } = await transaction((context) => write(context, input))
    return { ...sent, link: path && `${platform.publicUrl()}${path}` }
  }
}

export const phonesManifest: Manifest = {
  name: 'phones',
  personalData,
  afterRestore: expireLinks,
  transfer,
  handlers: [
    handle(api.offer, readOffer),
    handlePreview(api.issue, issue),
    handleWaiting(api.issue, withLink(issue)),
    handleWaiting(api.resend, withLink(resendLink)),
    handleWaiting(api.move, withLink(moveToNewPhone)),
    handle(api.revoke, revokePhone),
  ],
  feeds: [phoneChanged],
}
