import { outboxApi as api } from '#contracts/messages.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { warmTwilio } from '#platform/sms/twilio.ts'
import { deliveries } from './deliver.ts'
import { exportOutbox } from './export-outbox.ts'
import { personalData } from './personal-data.ts'
import { purgePhoneSubscriptions } from './phone-subscriptions.ts'
import { listMessages, readServices } from './read-outbox.ts'
import { readBody, retryMessage, sendTest } from './staff-actions.ts'
import { tendOutbox } from './tend.ts'
import { textReports } from './text-reports.ts'
import { transfer } from './transfer.ts'
import { withholdUnsent } from './withheld.ts'

export const messagesManifest: Manifest = {
  name: 'messages',
  personalData,
  transfer,
  handlers: [
    exportOutbox,
    handleWaiting(api.list, listMessages),
    handleWaiting(api.services, readServices),
    handleWaiting(api.read, readBody),
    handleWaiting(api.retry, retryMessage),
    handleWaiting(api.testMail, (context, { email }) => sendTest(context, 'email', email)),
    handleWaiting(api.testText, (context, { number }) => sendTest(context, 'sms', number)),
  ],
  jobs: [...Object.values(deliveries), tendOutbox, purgePhoneSubscriptions],
  callbacks: [textReports],
  afterRestore: withholdUnsent,
  async start({ config }) {
    if (config.sms) await warmTwilio(config.sms)
    return async () => {}
  },
}
