import { sql } from 'drizzle-orm'
import { bigint, boolean, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { MessageKind } from '#contracts/webhook-types.ts'
import type { DeliveryAttempt, DeliveryStatus } from '#contracts/webhooks.ts'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { sharedPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'

const hiddenFromSiteUsers = () => sharedPolicies({ visible: sql`false`, writable: sql`false` })

export const webhook = pgTable(
  'webhook',
  {
    webhookId: recordId(),
    clientId: clientColumn(),
    name: text().notNull(),
    url: text().notNull(),
    types: text().array().notNull(),
    /** Null for every site. A site that has gone stays here and matches nothing, so the webhook never widens. */
    siteIds: uuid().array(),
    /** Whose rights it sends with. They may be a user of another client, or deleted, so there is no foreign key. */
    ownerUserId: uuid().notNull(),
    ownerName: text().notNull(),
    secretSealed: text().notNull(),
    oldSecretSealed: text(),
    oldSecretEndsAt: instant(),
    stoppedAt: instant(),
    /** Null if it was a user who stopped it. */
    disabledBecause: text(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.webhookId),
    uniqueIndex('webhook_name_unique').on(table.clientId, sql`lower(name)`),
    ...hiddenFromSiteUsers(),
  ],
)

/** What changes as a webhook sends, apart from what its users edit. */
export const webhookProgress = pgTable(
  'webhook_progress',
  {
    webhookId: uuid().primaryKey(),
    clientId: clientColumn(),
    /** The last event that has been looked at. Null if it asks for none. */
    eventId: bigint({ mode: 'number' }),
    /** Whoever holds this is sending a batch, and is taken for dead when it ends. */
    leaseId: uuid(),
    leaseEndsAt: instant(),
    /** Since the receiver last took a message. */
    failedBatches: integer().notNull().default(0),
    failingSince: instant(),
    restsUntil: instant(),
    lastDeliveredAt: instant(),
    /** A restore has disabled it, and its client has yet to be told. */
    owesNotice: boolean().notNull().default(false),
  },
  (table) => [
    reference('webhook_progress_webhook', [table, table.webhookId], [webhook, webhook.webhookId]).onDelete(
      'cascade',
    ),
    ...hiddenFromSiteUsers(),
  ],
)

/** Both the queue and the log. It holds references and no personal value: a message is written as it is sent. */
export const webhookDelivery = pgTable(
  'webhook_delivery',
  {
    webhookDeliveryId: recordId(),
    clientId: clientColumn(),
    webhookId: uuid().notNull(),
    /** Null for a test, which is never queued. */
    kind: text().$type<MessageKind>(),
    type: text().notNull(),
    siteId: uuid(),
    eventId: bigint({ mode: 'number' }),
    /** The alarm, or the record that changed. */
    recordId: uuid(),
    auditEntryId: bigint({ mode: 'number' }),
    happenedAt: instant().notNull(),
    createdAt: instant().notNull(),
    status: text().$type<DeliveryStatus>().notNull().default('waiting'),
    skippedBecause: text(),
    /** Null unless it is waiting. */
    dueAt: instant(),
    /** Since it was queued or last replayed. */
    failures: integer().notNull().default(0),
    attempts: jsonb().$type<DeliveryAttempt[]>().notNull().default([]),
  },
  (table) => [
    recordKey(table, table.webhookDeliveryId),
    index('webhook_delivery_due').on(table.webhookId, table.kind, table.dueAt).where(sql`due_at is not null`),
    index('webhook_delivery_by_time').on(table.webhookId, table.createdAt),
    reference('webhook_delivery_webhook', [table, table.webhookId], [webhook, webhook.webhookId]).onDelete(
      'cascade',
    ),
    ...hiddenFromSiteUsers(),
  ],
)
