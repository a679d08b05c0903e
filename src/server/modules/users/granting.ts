import { eq } from 'drizzle-orm'
import { summarise } from '#contracts/permission-labels.ts'
import {
  type Claim,
  covers,
  endSessions,
  type Grantor,
  MEMBER,
  readGrantor,
  STAYS_SIGNED_IN,
  type UserRow,
} from '#modules/identity/index.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import { forbidden, only } from '#platform/errors.ts'
import type { Context, WaitingContext } from '#platform/http/handler.ts'
import type { Platform } from '#platform/platform.ts'
import { user } from '#schema/identity.ts'
import { lockUser } from './find-user.ts'

/** A transaction, with what its caller may give to others. */
export interface Granting extends Context {
  grantor: Grantor
}

export interface Administering extends Granting {
  platform: Platform
  /** Ends every session of a user, with the rest of the transaction. */
  signOut(this: void, userId: string): void
}

type Run<C, Input, Output> = (context: C, input: Input) => Promise<Output>

function grantorOf({ platform, actor }: WaitingContext): Promise<Grantor> {
  return platform.transactions.readAcrossClients('session', (db) =>
    readGrantor(db, actor, platform.clock.now()),
  )
}

export function reading<Input, Output>(
  run: Run<Granting, Input, Output>,
): Run<WaitingContext, Input, Output> {
  return async (context, input) => {
    const grantor = await grantorOf(context)
    return context.transaction((inside) => run({ ...inside, grantor }, input))
  }
}

/**
 * For every change to a user or a user group. A client's take turns, so that what one has checked of who holds what
 * is still true when it commits. They begin across clients only because sessions belong to none; nobody who may
 * make them is limited to some sites.
 */
export async function administer<T>(
  context: WaitingContext,
  run: (context: Administering) => Promise<T>,
): Promise<T> {
  const { platform, actor } = context
  const grantor = await grantorOf(context)
  return platform.transactions.acrossClients('session', async (work) => {
    const signedOut = new Set<string>()
    const output = await work.withinClient(actor.clientId, actor, async (inside) => {
      await takeTurn(inside, 'users and user groups')
      return run({ ...inside, actor, grantor, platform, signOut: (userId) => signedOut.add(userId) })
    })
    for (const userId of signedOut) await endSessions(work, userId)
    return output
  })
}

export function administering<Input, Output>(
  run: Run<Administering, Input, Output>,
): Run<WaitingContext, Input, Output> {
  return (context, input) => administer(context, (inside) => run(inside, input))
}

/** For a query on `user`. */
export const USER_CLAIM = {
  isAdministrator: MEMBER.isAdministrator,
  staysSignedIn: STAYS_SIGNED_IN,
  named: MEMBER.named,
}

function excessOf({ lacking }: Grantor, { isAdministrator, staysSignedIn, named }: Claim): string {
  if (isAdministrator) return 'those of an administrator'
  if (staysSignedIn) return 'to stay signed in, which only an administrator can give'
  const lacked = named.filter((permission) => lacking.includes(permission))
  return `to ${summarise(lacked).join('; ')}`
}

/** `subject` completes "… rights that you lack". */
export function requireCover(grantor: Grantor, claim: Claim, subject: string): void {
  if (!covers(grantor, claim)) throw forbidden(`${subject} rights that you lack: ${excessOf(grantor, claim)}`)
}

/**
 * Takes a user for a change of any kind. Nothing of one who outranks the caller may change, or the caller could
 * take their groups away first, and their account next.
 */
export async function lockManagedUser(context: Granting, userId: string, version?: number): Promise<UserRow> {
  const row = await lockUser(context, userId, version)
  const claim = only(await context.db.select(USER_CLAIM).from(user).where(eq(user.userId, userId)))
  requireCover(context.grantor, claim, `${row.displayName} holds`)
  return row
}
