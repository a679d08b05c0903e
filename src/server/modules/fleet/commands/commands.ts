import { and, eq, gt } from 'drizzle-orm'
import { type Action, action, type Command, type Outcome } from '#contracts/agent.ts'
import { addMs } from '#platform/clock.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { command } from '#schema/fleet.ts'
import { commandAnswered, commandIssued } from '../signals.ts'

/** Whoever asked is still watching the door. After this, nothing must happen at it. */
export const COMMAND_LIFE_MS = 10_000

interface Order {
  deviceId: string
  siteId: string
  action: Action
  issuedBy: string
  /** For a hosted agent whose link is cut: it is handed over as if by someone standing at the door. */
  bypassesLink: boolean
}

/** It is offered once, now, to whichever instance holds the connection. A later connection never gets it. */
export async function issueCommand(work: ClientWork, order: Order): Promise<string> {
  const { deviceId, siteId, issuedBy, bypassesLink } = order
  const actionSealed = work.secrets.seal(JSON.stringify(order.action))
  const expiresAt = addMs(work.now, COMMAND_LIFE_MS)
  const { commandId } = only(
    await work.db
      .insert(command)
      .values({ clientId: work.clientId, siteId, actionSealed, issuedBy, expiresAt })
      .returning({ commandId: command.commandId }),
  )
  work.signal(commandIssued, { deviceId, commandId, bypassesLink })
  return commandId
}

/** Nothing, if it has expired or has been sent already. */
export async function claimCommand(
  { db, now, secrets }: ClientWork,
  commandId: string,
): Promise<Command | undefined> {
  const [row] = await db
    .update(command)
    .set({ isSent: true })
    .where(and(eq(command.commandId, commandId), eq(command.isSent, false), gt(command.expiresAt, now)))
    .returning()
  return (
    row && {
      commandId,
      expiresAt: row.expiresAt,
      action: action.parse(JSON.parse(secrets.open(row.actionSealed))),
    }
  )
}

export async function saveOutcome(work: ClientWork, commandId: string, outcome: Outcome): Promise<void> {
  await work.db.update(command).set({ outcome }).where(eq(command.commandId, commandId))
  work.signal(commandAnswered, commandId)
}

export async function readOutcome({ db }: ClientWork, commandId: string): Promise<Outcome | undefined> {
  const [row] = await db
    .select({ outcome: command.outcome })
    .from(command)
    .where(eq(command.commandId, commandId))
  return row?.outcome ?? undefined
}
