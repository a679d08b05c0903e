import { eq, inArray, max, type SQL, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import {
  CHANNELS,
  type Message,
  type MessageState,
  type outboxApi,
  type Service,
  type ServiceChannel,
} from '#contracts/messages.ts'
import type { Db } from '#platform/database/work.ts'
import { notFound, only } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import type { Platform } from '#platform/platform.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { outboxMessage as message } from '#schema/messages.ts'
import { carrierFor } from './carriers.ts'

/** For a query on `outbox_message`. */
export function stateNow(platform: Platform): SQL<MessageState> {
  const withoutService = CHANNELS.filter((channel) => !carrierFor(platform, channel))
  return sql`case
    when ${message.status} <> 'waiting' then ${message.status}
    when ${message.expiresAt} <= ${platform.clock.now().toISOString()} then 'expired'
    when ${inArray(message.channel, withoutService)} then 'held'
    else 'waiting' end`
}

function selectMessages(db: Db, platform: Platform) {
  return db
    .select({
      messageId: message.messageId,
      channel: message.channel,
      recipient: message.recipient,
      subject: message.subject,
      clientId: message.clientId,
      clientName: client.name,
      state: stateNow(platform),
      attempts: message.attempts,
      lastError: message.lastError,
      reference: message.reference,
      createdAt: message.createdAt,
      nextAttemptAt: message.nextAttemptAt,
      sentAt: message.sentAt,
      expiresAt: message.expiresAt,
      hasBody: sql<boolean>`${message.contentSealed} is not null`,
    })
    .from(message)
    .leftJoin(client, eq(client.clientId, message.clientId))
    .$dynamic()
}
type Row = Awaited<ReturnType<typeof selectMessages>>[number]

function present({ platform, actor }: WaitingContext, { hasBody, ...row }: Row): Message {
  const { state, attempts, expiresAt } = row
  const isOfUse = hasBody && (expiresAt === null || expiresAt > platform.clock.now().toISOString())
  return {
    ...row,
    nextAttemptAt: state === 'waiting' ? row.nextAttemptAt : null,
    can: {
      retry: isOfUse && (state === 'waiting' || state === 'failed' || state === 'withheld'),
      read: isOfUse && state === 'held' && attempts === 0 && actor.isAdministrator,
    },
  }
}

export async function findMessage(context: WaitingContext, db: Db, messageId: string): Promise<Message> {
  const [row] = await selectMessages(db, context.platform).where(eq(message.messageId, messageId))
  if (!row) throw notFound('message')
  return present(context, row)
}

export function listMessages(
  context: WaitingContext,
  query: ParsedInputOf<typeof outboxApi.list>,
): Promise<OutputOf<typeof outboxApi.list>> {
  const { platform } = context
  return platform.transactions.readAcrossClients('staff', async (db) => {
    const page = await listPage(db, query, {
      select: selectMessages(db, platform),
      table: message,
      filters: [
        searchIn(
          query.query,
          message.subject,
          message.recipient,
          sql`replace(${message.recipient}, '+44', '0')`,
        ),
        query.channel && eq(message.channel, query.channel),
        query.state && eq(stateNow(platform), query.state),
      ],
      sorts: { createdAt: [message.createdAt, message.position], recipient: message.recipient },
      id: message.messageId,
    })
    return mapPage(page, (row) => present(context, row))
  })
}

export function readServices({ platform }: WaitingContext): Promise<Record<ServiceChannel, Service>> {
  const countOf = (...states: MessageState[]): SQL<number> =>
    sql`count(*) filter (where ${inArray(stateNow(platform), states)})`.mapWith(Number)

  return platform.transactions.readAcrossClients('staff', async (db) => {
    async function read(channel: ServiceChannel): Promise<Service> {
      const tally = await db
        .select({
          waiting: countOf('held', 'waiting', 'sending'),
          withheld: countOf('withheld'),
          failed: countOf('failed'),
          lastSentAt: max(message.sentAt),
        })
        .from(message)
        .where(eq(message.channel, channel))
      return { sender: carrierFor(platform, channel)?.sender ?? null, ...only(tally) }
    }
    return { email: await read('email'), sms: await read('sms') }
  })
}
