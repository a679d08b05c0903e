import { needsOfTypes } from '#contracts/webhook-types.ts'
import type { Standing } from '#modules/identity/index.ts'
import type { WebhookRow } from './webhook-store.ts'

/**
 * Why a webhook may not send, as its owner stands now. Nobody who is limited to some sites, and no installer or
 * contractor, holds a webhook permission, so an owner who passes reads the whole client.
 */
export function obstacleFor(
  standing: Standing | undefined,
  { ownerName, types }: WebhookRow,
): string | undefined {
  const owner = `Its owner, ${ownerName},`
  if (!standing) return `${owner} no longer has access to this account`
  const { lockOut, permissions } = standing
  if (lockOut === 'non-payment') return 'This account is locked for non-payment'
  if (lockOut) return 'The trial of this account has ended'
  if (!permissions.has('WEBHOOK_ADD') && !permissions.has('WEBHOOK_EDIT'))
    return `${owner} may no longer set up webhooks`
  if (needsOfTypes(types).every((permission) => permissions.has(permission))) return undefined
  return `${owner} may no longer read all that it sends`
}
