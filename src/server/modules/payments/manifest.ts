import { paymentApi as api } from '#contracts/payments.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { holdRefunds } from './after-restore.ts'
import { beginPayment } from './begin-payment.ts'
import { markRepaid, retryRefund } from './mend-refund.ts'
import { findOrder, listFailedRefunds, readPayment } from './read-payment.ts'
import { reconcile, reconcileOrder } from './reconcile.ts'
import { followCancellations, tendPayments } from './tend-payments.ts'
import { stripeWebhook } from './webhook.ts'

export const paymentsManifest: Manifest = {
  name: 'payments',
  personalData: impersonal(null, 'card_payment', 'payment_event'),
  transfer: staying('card_payment'),
  handlers: [
    handleWaiting(api.get, readPayment),
    handleWaiting(api.begin, beginPayment),
    handleWaiting(api.check, async (context, key) => {
      await reconcile(context.platform, (await findOrder(context, key)).order)
      return readPayment(context, key)
    }),
    handleWaiting(api.failedRefunds, listFailedRefunds),
    handleWaiting(api.retryRefund, retryRefund),
    handleWaiting(api.markRepaid, markRepaid),
  ],
  jobs: [reconcileOrder, tendPayments],
  callbacks: [stripeWebhook],
  afterRestore: holdRefunds,
  start: followCancellations,
}
