import type { Author, ClientWork, Db, OpenWork } from '#platform/database/work.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'

// For the provider's own records, which belong to no client. Only the endpoint's permissions keep others out.

/** A transaction across clients, for one of the provider's staff. */
export interface StaffWork extends OpenWork {
  actor: Author & { homeClientId: string }
}

/** Makes a handler of such a transaction. */
export function asStaff<Input, Output>(
  run: (work: StaffWork & { actor: Actor }, input: Input) => Promise<Output>,
): (context: WaitingContext, input: Input) => Promise<Output> {
  return ({ platform, actor }, input) =>
    platform.transactions.acrossClients('staff', (work) => run({ ...work, actor }, input))
}

/** Makes a handler of a read, which needs no transaction. */
export function staffRead<Input, Output>(
  read: (db: Db, input: Input) => Promise<Output>,
): (context: WaitingContext, input: Input) => Promise<Output> {
  return ({ platform }, input) => platform.transactions.readAcrossClients('staff', (db) => read(db, input))
}

/** Their files and audit entries are the provider's, whichever client its staff are browsing. */
export function inProvider<T>(work: StaffWork, run: (provider: ClientWork) => Promise<T>): Promise<T> {
  return work.withinClient(work.actor.homeClientId, work.actor, run)
}
