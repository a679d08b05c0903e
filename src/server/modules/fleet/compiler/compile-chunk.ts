import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { announceControllers, listsCompiled } from '../signals.ts'
import { type EntryChange, findEntryChanges, saveEntries } from './entries.ts'
import { loadDrafts, refreshRules, saveDrafts } from './lists.ts'
import { expandMarks, REVOCATION, subjectsOf, takeMarks } from './marks.ts'

interface Progress {
  fobCount: number
  hasMore: boolean
}

/**
 * Consumes a chunk of a client's marks, and writes what follows from them. Whatever commits while it
 * reads leaves a mark of its own, so a torn view is put right by a later chunk.
 */
export async function compileChunk(work: ClientWork, idCount: number): Promise<Progress> {
  await takeTurn(work, 'compile')
  const { marks, hasMore } = await takeMarks(work, idCount)
  const hasExpanded = await expandMarks(work, marks)
  const fobIds = subjectsOf(marks, 'fob')
  const changes = await findEntryChanges(work, fobIds, marks[0]?.priority === REVOCATION)
  await applyChanges(work, changes, new Set(subjectsOf(marks, 'rules')))
  return { fobCount: fobIds.length, hasMore: hasMore || hasExpanded }
}

async function applyChanges(
  work: ClientWork,
  changes: EntryChange[],
  withNewRules: Set<string>,
): Promise<void> {
  const controllerIds = new Set([...withNewRules, ...changes.map((it) => it.controllerId)])
  if (controllerIds.size === 0) return

  const byController = await loadDrafts(work, [...controllerIds])
  const numbered = changes.flatMap(
    (change) => byController.get(change.controllerId)?.changeEntry(change) ?? [],
  )
  const drafts = [...byController.values()]
  await refreshRules(
    work,
    drafts.filter((it) => it.needsRules || withNewRules.has(it.owner.controllerId)),
  )
  const changed = drafts.filter((draft) => draft.hasChanged)
  await saveEntries(work, numbered)
  await saveDrafts(work, changed)

  for (const { owner } of changed) work.signal(listsCompiled, owner.deviceId)
  announceControllers(
    work,
    drafts.map((draft) => draft.owner),
  )
}
