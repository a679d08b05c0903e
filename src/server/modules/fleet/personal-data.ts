import { and, eq, gt } from 'drizzle-orm'
import { action } from '#contracts/agent.ts'
import type { Platform } from '#platform/platform.ts'
import { impersonal, isAmong, type PersonalPart, type Subject } from '#platform/records/personal-part.ts'
import { command } from '#schema/fleet.ts'

const COMMANDS_IN_CHUNK = 500

/** What a command asked is encrypted, so each is opened. An agent may be obeying a `forget`, which is left while it lives. */
async function eraseCommands({ transactions }: Platform, subject: Subject): Promise<void> {
  const { clientId, personId, fobIds, invitationIds, keycodes, numberPlates } = subject
  const marks = [personId, ...fobIds, ...invitationIds, ...keycodes, ...numberPlates].map((it) => `"${it}"`)
  let after: string | undefined
  do {
    await transactions.giveWay()
    after = await transactions.acrossClients('history', async ({ db, secrets, now }) => {
      const rows = await db
        .select()
        .from(command)
        .where(and(eq(command.clientId, clientId), after ? gt(command.commandId, after) : undefined))
        .orderBy(command.commandId)
        .limit(COMMANDS_IN_CHUNK)
      const theirs = rows.filter(({ actionSealed, expiresAt }) => {
        const asked = secrets.open(actionSealed)
        if (!marks.some((mark) => asked.includes(mark))) return false
        return expiresAt <= now || action.parse(JSON.parse(asked)).kind !== 'forget'
      })
      await db.delete(command).where(
        isAmong(
          'command_id',
          theirs.map((it) => it.commandId),
        ),
      )
      return rows.at(-1)?.commandId
    })
  } while (after)
}

export const personalData: PersonalPart = {
  command: { readWith: null, mentions: ['issued_by'], erase: eraseCommands },
  // The compiler takes a deleted fob out of the lists.
  ...impersonal(null, 'access_entry', 'access_list', 'access_mark', 'list_confirmation'),
  ...impersonal(null, 'agent_link', 'controller_state', 'device_state', 'enrolment', 'server_instance'),
  ...impersonal('COMMDEVICE_READ', 'signal_hour'),
}
