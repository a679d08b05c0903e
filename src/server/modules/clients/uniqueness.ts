import { and, eq, type SQL, sql } from 'drizzle-orm'
import type { Verdict } from '#contracts/core/fields.ts'
import type { Problem } from '#contracts/core/problems.ts'
import { isReachableBy } from '#modules/identity/index.ts'
import { sameText } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { client } from '#schema/clients.ts'
import { IN_USE } from './client-store.ts'

type UniqueField = keyof typeof IN_USE
type Values = { [Field in UniqueField]?: string | null | undefined }

/** Those of these values that a client already has. It must look across clients. */
export async function findClashes(db: Db, values: Values, among?: SQL): Promise<Problem[]> {
  const problems: Problem[] = []
  for (const property of Object.keys(IN_USE) as UniqueField[]) {
    const value = values[property]
    if (value && (await db.$count(client, and(sameText(client[property], value), among))) > 0) {
      problems.push({ property, message: IN_USE[property] })
    }
  }
  return problems
}

/** The client being edited is passed over only if the user can reach it, so that a guessed id tells nothing. */
export async function verdictOnClient(
  { platform, actor }: WaitingContext,
  { clientId, ...values }: Values & { clientId?: string | undefined },
): Promise<Verdict> {
  const isReachable = isReachableBy(actor, platform.clock.now().toISOString())
  const others = clientId ? sql`not (${eq(client.clientId, clientId)} and ${isReachable})` : undefined
  const [clash] = await platform.transactions.readAcrossClients('uniqueness', (db) =>
    findClashes(db, values, others),
  )
  return { valid: !clash, message: clash?.message ?? null }
}
