import { setTimeout as sleep } from 'node:timers/promises'
import { eq, isNotNull, or } from 'drizzle-orm'
import { issueCommand, readReachable, runCommand } from '#modules/fleet/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import { type ClientWork, SYSTEM } from '#platform/database/work.ts'
import { batchesOf } from '#platform/pacing.ts'
import type { Platform } from '#platform/platform.ts'
import type { Subject } from '#platform/records/personal-part.ts'
import { command, controllerState } from '#schema/fleet.ts'

const AGENTS_AT_ONCE = 20
/** An agent refuses until the revocation has reached it, which is seldom long after. */
const PAUSES_MS = [0, 250, 1000]

/** Any door may have had their fob presented to it, so every controller that has ever had an agent is told. */
export async function controllersToTell({ db }: ClientWork): Promise<string[]> {
  const rows = await db
    .select({ controllerId: controllerState.controllerId })
    .from(controllerState)
    .where(or(eq(controllerState.online, true), isNotNull(controllerState.confirmedAt)))
  return rows.map(({ controllerId }) => controllerId)
}

/** Asks the agents of these controllers to forget someone. Returns the controllers whose agents have. */
export async function tellAgents(
  platform: Platform,
  subject: Subject,
  controllerIds: readonly string[],
): Promise<string[]> {
  const { clientId, personId, fobIds, invitationIds, keycodes, numberPlates } = subject
  const action = {
    kind: 'forget' as const,
    ids: [personId, ...fobIds, ...invitationIds],
    keycodes,
    numberPlates,
  }
  const transaction = <T>(run: (work: ClientWork) => Promise<T>): Promise<T> =>
    platform.transactions.asSystem(clientId, run)

  async function ask(deviceId: string, siteId: string): Promise<boolean> {
    for (const pauseMs of PAUSES_MS) {
      await sleep(pauseMs)
      const { commandId, outcome } = await runCommand({ platform, transaction }, async (work) => ({
        commandId: await issueCommand(work, {
          deviceId,
          siteId,
          action,
          issuedBy: SYSTEM.displayName,
          bypassesLink: false,
        }),
      }))
      // It names their keycodes.
      await transaction(({ db }) => db.delete(command).where(eq(command.commandId, commandId)))
      if (outcome?.status !== 'refused') return outcome?.status === 'done'
    }
    return false
  }

  const agents = new Map<string, { siteId: string; served: string[] }>()
  await transaction(async (work) => {
    const routes = await readReachable(work, controllerIds)
    const states = await work.db
      .select()
      .from(controllerState)
      .where(isAnyOf(controllerState.controllerId, controllerIds))
    for (const { controllerId, siteId } of states) {
      const deviceId = routes.get(controllerId)?.deviceId
      if (deviceId)
        agents.set(deviceId, { siteId, served: [...(agents.get(deviceId)?.served ?? []), controllerId] })
    }
  })
  const confirmed: string[] = []
  for (const batch of batchesOf([...agents], AGENTS_AT_ONCE)) {
    const answers = batch.map(async ([deviceId, { siteId, served }]) =>
      (await ask(deviceId, siteId)) ? served : [],
    )
    confirmed.push(...(await Promise.all(answers)).flat())
  }
  return confirmed
}
