import { isDeepStrictEqual } from 'node:util'
import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { hasEvents, needsOfTypes } from '#contracts/webhook-types.ts'
import { MOST_WEBHOOKS, type webhookApi } from '#contracts/webhooks.ts'
import { addMs, HOUR_MS } from '#platform/clock.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, invalid } from '#platform/errors.ts'
import { type Actor, requirePermission } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { BarredHost } from '#platform/outbound/host-guard.ts'
import type { Platform } from '#platform/platform.ts'
import { area } from '#schema/sites.ts'
import { webhook, webhookDelivery, webhookProgress } from '#schema/webhooks.ts'
import { latestEventId } from './collect-events.ts'
import { newSecret } from './send.ts'
import {
  IN_GOOD_HEALTH,
  type Key,
  setProgress,
  takeWebhooksTurn,
  type WebhookRow,
  webhooks,
  webhooksDue,
} from './webhook-store.ts'

type Input<Name extends keyof typeof webhookApi> = ParsedInputOf<(typeof webhookApi)[Name]>
type Named = Pick<Actor, 'userId' | 'displayName'>
type WithSecret = Key & { secret: string }

const ownedBy = ({ userId, displayName }: Named) => ({ ownerUserId: userId, ownerName: displayName })
const asSet = (items: readonly string[]): string[] => [...new Set(items)].toSorted()

/** Nobody sends what they could not read for themselves. */
function requireRightToSend(actor: Actor, types: readonly string[]): void {
  for (const permission of needsOfTypes(types)) requirePermission(actor, permission)
}

/** This is for a prompt answer: the guard checks again at every call. A name that is not found yet may be by then. */
export async function checkAddress({ hostGuard }: Platform, address: string | undefined): Promise<void> {
  if (!address) return
  const url = new URL(address)
  await hostGuard.addressesOf(url).catch((error: unknown) => {
    if (error instanceof BarredHost) throw invalid('url', error.message)
    if (url.protocol !== 'https:') throw invalid('url', `${url.hostname} must be reached by HTTPS`)
  })
}

async function checkedSites(
  { db }: ClientWork,
  given: string[] | null | undefined,
): Promise<string[] | null> {
  if (!given) return null
  const siteIds = asSet(given)
  const found = await db.$count(area, and(isAnyOf(area.areaId, siteIds), isNull(area.parentAreaId)))
  if (found < siteIds.length) throw invalid('siteIds', 'One of these sites was not found')
  return siteIds
}

/** Takes it for a change, after which the sender looks at it again. */
export async function lockWebhook(
  work: ClientWork,
  webhookId: string,
  version?: number,
): Promise<WebhookRow> {
  await takeWebhooksTurn(work)
  work.signal(webhooksDue, work.clientId)
  return webhooks.lock(work, webhookId, version)
}

export async function addWebhook(
  work: ClientWork,
  owner: Named,
  input: Input<'create'>,
): Promise<WithSecret> {
  const { db, clientId, secrets } = work
  await takeWebhooksTurn(work)
  if ((await db.$count(webhook)) >= MOST_WEBHOOKS)
    throw conflict(`A client can have at most ${MOST_WEBHOOKS} webhooks`)
  const secret = newSecret()
  const { webhookId, types } = await webhooks.insert(work, {
    ...input,
    ...ownedBy(owner),
    types: asSet(input.types),
    siteIds: await checkedSites(work, input.siteIds),
    secretSealed: secrets.seal(secret),
  })
  const eventId = hasEvents(types) ? await latestEventId(work) : null
  await db.insert(webhookProgress).values({ webhookId, clientId, eventId })
  work.signal(webhooksDue, clientId)
  return { webhookId, secret }
}

export function createWebhook(context: Context, input: Input<'create'>): Promise<WithSecret> {
  requireRightToSend(context.actor, input.types)
  return addWebhook(context, context.actor, input)
}

/** Whoever changes what it sends, or where, becomes its owner: nobody sends on another's rights. */
export async function updateWebhook(context: Context, input: Input<'update'>): Promise<Key> {
  const { webhookId, version, name } = input
  const before = await lockWebhook(context, webhookId, version)
  const subject = {
    url: input.url ?? before.url,
    types: asSet(input.types ?? before.types),
    siteIds: input.siteIds === undefined ? before.siteIds : await checkedSites(context, input.siteIds),
  }
  const isNewSubject = !isDeepStrictEqual({ ...before, ...subject }, before)
  if (isNewSubject) requireRightToSend(context.actor, subject.types)
  await webhooks.update(context, before, { name, ...subject, ...(isNewSubject && ownedBy(context.actor)) })

  if (subject.url !== before.url) await setProgress(context, webhookId, IN_GOOD_HEALTH)
  if (hasEvents(subject.types) !== hasEvents(before.types))
    await setProgress(context, webhookId, {
      eventId: hasEvents(subject.types) ? await latestEventId(context) : null,
    })
  return { webhookId }
}

export async function pauseWebhook(work: ClientWork, { webhookId }: Key): Promise<Key> {
  const row = await lockWebhook(work, webhookId)
  return webhooks.update(work, row, { stoppedAt: row.stoppedAt ?? work.now })
}

export async function resumeWebhook(
  context: Context,
  { webhookId, skipWaiting }: Input<'resume'>,
): Promise<Key> {
  const { db, actor } = context
  const row = await lockWebhook(context, webhookId)
  requireRightToSend(actor, row.types)
  if (!row.stoppedAt) throw conflict(`${row.name} is already on`)
  await setProgress(context, webhookId, {
    ...IN_GOOD_HEALTH,
    ...(skipWaiting && hasEvents(row.types) && { eventId: await latestEventId(context) }),
  })
  if (skipWaiting) {
    await db
      .update(webhookDelivery)
      .set({ status: 'skipped', skippedBecause: 'It was skipped when the webhook was resumed', dueAt: null })
      .where(and(eq(webhookDelivery.webhookId, webhookId), isNotNull(webhookDelivery.dueAt)))
    webhooks.audit(context, row, 'skip-waiting')
  }
  return webhooks.update(context, row, { stoppedAt: null, disabledBecause: null, ...ownedBy(actor) })
}

export async function rotateSecret(
  work: ClientWork,
  { webhookId, overlapHours }: Input<'rotateSecret'>,
): Promise<WithSecret> {
  const row = await lockWebhook(work, webhookId)
  const secret = newSecret()
  await webhooks.update(work, row, {
    secretSealed: work.secrets.seal(secret),
    oldSecretSealed: overlapHours > 0 ? row.secretSealed : null,
    oldSecretEndsAt: overlapHours > 0 ? addMs(work.now, overlapHours * HOUR_MS) : null,
  })
  return { webhookId, secret }
}
