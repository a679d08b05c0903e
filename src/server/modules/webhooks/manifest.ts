import { webhookApi as api } from '#contracts/webhooks.ts'
import { type Context, handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { listDeliveries, replay, replayFailed, sendTest } from './deliveries.ts'
import { holdAfterRestore, tellOfRestore } from './disable.ts'
import { exportHandlers } from './exports.ts'
import { pruneWebhooks } from './prune.ts'
import { listWebhooks, readWebhook } from './read-webhooks.ts'
import { Sender } from './sender.ts'
import { type Key, webhooks } from './webhook-store.ts'
import {
  checkAddress,
  createWebhook,
  lockWebhook,
  pauseWebhook,
  resumeWebhook,
  rotateSecret,
  updateWebhook,
} from './write-webhooks.ts'

async function readWithSecret(context: Context, { webhookId, secret }: Key & { secret: string }) {
  return { ...(await readWebhook(context, { webhookId })), secret }
}

export const webhooksManifest: Manifest = {
  name: 'webhooks',
  transfer: staying('webhook', 'webhook_progress', 'webhook_delivery'),
  personalData: {
    ...impersonal('WEBHOOK_READ', 'webhook'),
    ...impersonal(null, 'webhook_progress', 'webhook_delivery'),
  },
  afterRestore: holdAfterRestore,
  handlers: [
    ...exportHandlers,
    handle(api.list, listWebhooks),
    handle(api.get, readWebhook),
    handleWaiting(api.create, async ({ platform, transaction }, input) => {
      await checkAddress(platform, input.url)
      return transaction(async (context) => readWithSecret(context, await createWebhook(context, input)))
    }),
    handleWaiting(api.update, async ({ platform, transaction }, input) => {
      await checkAddress(platform, input.url)
      return transaction(async (context) => readWebhook(context, await updateWebhook(context, input)))
    }),
    handle(api.usage, (context, { webhookId }) => webhooks.usage(context, webhookId)),
    handle(api.remove, async (context, { webhookId }) =>
      webhooks.remove(context, await lockWebhook(context, webhookId)),
    ),
    handle(api.pause, async (context, key) => readWebhook(context, await pauseWebhook(context, key))),
    handle(api.resume, async (context, input) => readWebhook(context, await resumeWebhook(context, input))),
    handle(api.rotateSecret, async (context, input) =>
      readWithSecret(context, await rotateSecret(context, input)),
    ),
    handleWaiting(api.test, sendTest),
    handle(api.deliveries, listDeliveries),
    handle(api.replay, replay),
    handle(api.replayFailed, replayFailed),
  ],
  jobs: [pruneWebhooks],
  async start(platform) {
    await platform.transactions.acrossClients('webhooks', tellOfRestore)
    const sender = new Sender(platform)
    return () => sender.stop()
  },
}
