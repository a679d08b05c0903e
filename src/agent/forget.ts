import type { Action, Outcome } from '#contracts/agent.ts'
import type { DeviceEvent } from '#contracts/agent-events.ts'
import type { DataFolder } from './storage/data-folder.ts'

type Forget = Extract<Action, { kind: 'forget' }>

/** Nothing, if it is not theirs. A keycode may since have been given to someone else, so a known fob goes by its id. */
function anonymised(event: DeviceEvent, { ids, keycodes, numberPlates }: Forget): DeviceEvent | undefined {
  const { fobId, invitationId, passage, keycode, numberPlate, pinDigest: _, ...rest } = event
  const isNamed = [fobId, invitationId, passage?.personId].some((id) => id !== undefined && ids.includes(id))
  const wasPresented =
    !fobId && (keycodes.includes(keycode ?? '') || numberPlates.includes(numberPlate ?? ''))
  return isNamed || wasPresented ? rest : undefined
}

const refused = (why: string): Outcome => ({ status: 'refused', why })

/**
 * Rewrites every file that may name an erased person. It refuses until their fobs have left its lists and their events
 * have reached the server, so that "done" also says that nothing more of theirs will be sent.
 */
export async function forget({ store, journal, presence }: DataFolder, action: Forget): Promise<Outcome> {
  for (const list of store.lists.values()) {
    for (const text of list.texts())
      if (action.ids.some((id) => text.includes(id))) return refused('A list still holds one of their fobs')
  }
  if (!(await journal.amend((event) => anonymised(event, action))))
    return refused('The journal could not be rewritten yet')
  const [hasLists, hasPresence] = [await store.rewrite(), await presence.forget(action.ids)]
  return hasLists && hasPresence ? { status: 'done' } : refused('The disk could not be written to')
}
