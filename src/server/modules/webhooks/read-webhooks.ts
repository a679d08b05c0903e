import { eq, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { Webhook, WebhookState, webhookApi } from '#contracts/webhooks.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import { rightsOver } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { webhook, webhookProgress } from '#schema/webhooks.ts'
import type { Key } from './webhook-store.ts'

const STATE = sql<WebhookState>`case
  when webhook.disabled_because is not null then 'disabled'
  when webhook.stopped_at is not null then 'paused'
  when exists (select from webhook_progress own where own.webhook_id = webhook.webhook_id and own.failing_since is not null)
    then 'failing'
  else 'on' end`

const SITES: SQL<Webhook['sites']> = sql`case when webhook.site_ids is not null then (
  select coalesce(json_agg(json_build_object('siteId', area_id, 'name', area.name) order by natural_key(area.name)), '[]')
  from area where area_id = any(webhook.site_ids) and parent_area_id is null) end`

function selectWebhooks({ db }: Context) {
  const {
    webhookId,
    name,
    url,
    types,
    ownerName,
    stoppedAt,
    disabledBecause,
    oldSecretEndsAt,
    version,
    createdAt,
  } = webhook
  const { failingSince, lastDeliveredAt } = webhookProgress
  return db
    .select({
      webhookId,
      name,
      url,
      types,
      sites: SITES,
      ownerName,
      state: STATE,
      stoppedAt,
      disabledBecause,
      failingSince,
      lastDeliveredAt,
      oldSecretEndsAt,
      version,
      createdAt,
    })
    .from(webhook)
    .innerJoin(webhookProgress, eq(webhookProgress.webhookId, webhookId))
    .$dynamic()
}

function present({ actor, now }: Context, row: Omit<Webhook, 'can'>): Webhook {
  const oldSecretEndsAt = row.oldSecretEndsAt && row.oldSecretEndsAt > now ? row.oldSecretEndsAt : null
  return { ...row, oldSecretEndsAt, can: rightsOver(actor, 'WEBHOOK', null) }
}

export async function listWebhooks(
  context: Context,
  query: ParsedInputOf<typeof webhookApi.list>,
): Promise<Page<Webhook>> {
  const page = await listPage(context.db, query, {
    select: selectWebhooks(context),
    table: webhook,
    filters: [
      searchIn(query.query, webhook.name, webhook.url, webhook.ownerName),
      query.state && eq(STATE, query.state),
    ],
    sorts: { name: naturalOrder(webhook.name), createdAt: webhook.createdAt },
    id: webhook.webhookId,
  })
  return mapPage(page, (row) => present(context, row))
}

export async function readWebhook(context: Context, { webhookId }: Key): Promise<Webhook> {
  const [row] = await selectWebhooks(context).where(eq(webhook.webhookId, webhookId))
  if (!row) throw notFound('webhook')
  return present(context, row)
}
