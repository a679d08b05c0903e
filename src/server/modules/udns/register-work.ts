import { eq } from 'drizzle-orm'
import type { StockWork } from '#modules/stockroom/index.ts'
import type { AuditNote, Author, OpenWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { client } from '#schema/clients.ts'

/** Staff's work on the register, which moves units between the provider's stockroom and its clients'. */
export interface RegisterWork extends OpenWork {
  staff: Author
  provider: { clientId: string; name: string }
}

export async function registerWork(work: OpenWork, { userId, displayName }: Author): Promise<RegisterWork> {
  const { clientId, name } = client
  const provider = only(
    await work.db.select({ clientId, name }).from(client).where(eq(client.isProvider, true)),
  )
  // While they browse another client, their name comes with their firm's.
  return { ...work, provider, staff: { userId, displayName: displayName.replace(` (${provider.name})`, '') } }
}

export function inRegister<T>(
  { platform, actor }: WaitingContext,
  run: (work: RegisterWork) => Promise<T>,
): Promise<T> {
  return platform.transactions.acrossClients('staff', async (work) => run(await registerWork(work, actor)))
}

/** Another client's log names the firm, as it does for any visitor. */
export function within<T>(
  work: RegisterWork,
  clientId: string,
  run: (inside: StockWork) => Promise<T>,
): Promise<T> {
  const { staff, provider, now } = work
  const actor =
    clientId === provider.clientId
      ? staff
      : { ...staff, displayName: `${staff.displayName} (${provider.name})` }
  return work.withinClient(clientId, actor, (inside) => run({ ...inside, now, actor }))
}

export function auditAtProvider(work: RegisterWork, note: AuditNote): Promise<void> {
  return within(work, work.provider.clientId, async (inside) => inside.audit(note))
}
