import {
  clientMessageApi as api,
  clientMessageAcknowledged,
  clientMessageReceived,
} from '#contracts/client-messages.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { listAudience } from './audience.ts'
import { listMessages, listReceipts, readMessage } from './read-messages.ts'
import {
  acknowledgeMessage,
  chooseRecipients,
  deleteMessage,
  messages,
  sendMessage,
  updateMessage,
} from './write-messages.ts'

export const clientMessagesManifest: Manifest = {
  name: 'client-messages',
  personalData: impersonal('CLIENTMESSAGE_READ', 'client_message', 'client_message_receipt'),
  transfer: staying('client_message', 'client_message_receipt'),
  handlers: [
    handle(api.list, listMessages),
    handle(api.get, readMessage),
    handle(api.receipts, listReceipts),
    handleWaiting(api.audience, listAudience),
    handleWaiting(api.create, async (caller, input) => {
      const recipients = await chooseRecipients(caller, input)
      const { subject, body } = input
      return caller.transaction(async (context) =>
        readMessage(context, await sendMessage(context, { subject, body }, recipients)),
      )
    }),
    handleWaiting(api.update, async (caller, input) => {
      await updateMessage(caller, input)
      return caller.transaction((context) => readMessage(context, input))
    }),
    handle(api.usage, (context, { clientMessageId }) => messages.usage(context, clientMessageId)),
    handle(api.remove, deleteMessage),
    handle(api.acknowledge, async (context, key) => {
      await acknowledgeMessage(context, key)
      return readMessage(context, key)
    }),
    handleExport(api.list, listMessages, {
      title: 'Client messages',
      entity: 'client_message',
      columns: {
        Sent: (it) => formatInstant(it.createdAt),
        From: (it) => it.senderName,
        Subject: (it) => it.subject,
        Message: (it) => it.body,
        Recipients: (it) => it.sent?.recipientCount,
        'Acknowledged by': (it) => it.sent?.acknowledgedCount ?? it.acknowledgedBy,
      },
    }),
    handleExport(api.receipts, listReceipts, {
      title: 'Message recipients',
      entity: 'client_message',
      columns: {
        Client: (it) => it.name,
        Acknowledged: (it) => it.acknowledgedDateTime && formatInstant(it.acknowledgedDateTime),
        By: (it) => it.acknowledgedBy,
      },
    }),
  ],
  feeds: [clientMessageReceived, clientMessageAcknowledged],
}
