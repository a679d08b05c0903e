import { sql } from 'drizzle-orm'
import * as z from 'zod'
import { uuidArray } from '#platform/database/columns.ts'
import { OperatorCommand } from '#platform/operator-command.ts'
import type { Platform } from '#platform/platform.ts'
import { type ChainVerdict, verifyChain } from './verify-chain.ts'

/** By client. */
export const anchors = z.record(z.guid(), z.object({ position: z.int(), seal: z.string() }))
export type Anchors = z.infer<typeof anchors>

/** A client that has been deleted has no name. */
export type LogVerdict = (ChainVerdict & { name: string | null })[]

export const verifyCommand = new OperatorCommand<Anchors, LogVerdict>('audit', anchors)

export async function verifyLog(
  platform: Pick<Platform, 'transactions'>,
  known: Anchors,
): Promise<LogVerdict> {
  const { rows } = await platform.transactions.readAcrossClients('history', (db) =>
    db.execute<{ clientId: string; name: string | null }>(sql`
      with recursive logged(client_id) as (
        (select client_id from audit_entry order by client_id limit 1)
        union all
        select (select client_id from audit_entry where client_id > logged.client_id order by client_id limit 1)
        from logged where client_id is not null
      )
      select client_id as "clientId", name from (
        select client_id from logged where client_id is not null
        union select client_id from audit_chain
        union select unnest(${uuidArray(Object.keys(known))})
      ) chains left join client using (client_id)
      order by name`),
  )
  const verdicts: LogVerdict = []
  for (const { clientId, name } of rows)
    verdicts.push({ ...(await verifyChain(platform, clientId, known[clientId])), name })
  return verdicts
}

export async function answerVerifyCommand(platform: Platform): Promise<() => Promise<void>> {
  const { config, log } = platform
  const stop = config.databaseUrl
    ? undefined
    : await verifyCommand
        .listen(config.dataFolder, (known) => verifyLog(platform, known))
        .catch((err: unknown) =>
          log.warn({ err }, '`lintel verify-audit` will work only while this server is stopped'),
        )
  return async () => stop?.()
}
