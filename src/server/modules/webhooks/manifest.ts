import type { Manifest } from '#platform/platform.ts'
import { staying } from '#platform/records/transfer-part.ts'

export const webhooksManifest: Manifest = {
  name: 'webhooks',
  transfer: staying('webhook', 'webhook_progress', 'webhook_delivery'),
}
