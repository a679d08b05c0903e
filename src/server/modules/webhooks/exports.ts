import { DELIVERY_STATUS_LABELS, WEBHOOK_STATE_LABELS, webhookApi } from '#contracts/webhooks.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listDeliveries } from './deliveries.ts'
import { listWebhooks } from './read-webhooks.ts'

export const exportHandlers = [
  handleExport(webhookApi.list, listWebhooks, {
    title: 'Webhooks',
    entity: 'webhook',
    columns: {
      Name: (it) => it.name,
      Address: (it) => it.url,
      Sends: (it) => it.types.join('; '),
      Sites: (it) => it.sites?.map(({ name }) => name).join('; ') ?? 'Every site',
      State: (it) => WEBHOOK_STATE_LABELS[it.state],
      Owner: (it) => it.ownerName,
      'Last delivered': (it) => it.lastDeliveredAt && formatInstant(it.lastDeliveredAt),
    },
  }),
  handleExport(webhookApi.deliveries, listDeliveries, {
    title: 'Webhook deliveries',
    entity: 'webhook',
    columns: {
      Queued: (it) => formatInstant(it.createdAt),
      Id: (it) => it.webhookDeliveryId,
      Type: (it) => it.type,
      Outcome: (it) => DELIVERY_STATUS_LABELS[it.status],
      Tries: (it) => it.attempts.length,
      Problem: (it) => it.skippedBecause ?? it.attempts.at(-1)?.problem,
    },
  }),
]
