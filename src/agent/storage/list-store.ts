import { join } from 'node:path'
import type { Assignment } from '#contracts/agent.ts'
import { AccessList, type KeptUpdate } from '../access-list.ts'
import { RecordFile } from './record-file.ts'

/** The file is rewritten once it is this much more than three times what it holds. */
const SLACK_BYTES = 1_000_000

type Change = { assignments: Assignment[] } | { updates: KeptUpdate[] }

/**
 * Every controller's list, as one file of the changes that the server sent, so that a change to many
 * controllers costs one sync. A change takes effect before it is written: a full disk must not keep
 * a stolen fob alive.
 */
export class ListStore {
  readonly lists = new Map<string, AccessList>()
  assignments: Assignment[] = []
  readonly #file: RecordFile
  #isFileBehind = false

  private constructor(file: RecordFile) {
    this.#file = file
  }

  static async open(folder: string): Promise<ListStore> {
    const store = new ListStore(new RecordFile(join(folder, 'lists.log')))
    for (const record of await store.#file.read()) store.#apply(JSON.parse(record) as Change)
    return store
  }

  /** Resolves once everything that the lists hold is on disk. Make one change at a time. */
  async change(change: Change): Promise<void> {
    const mustRewrite = this.#isFileBehind || this.#isBloated()
    this.#isFileBehind = true
    this.#apply(change)
    if (mustRewrite) await this.#file.replace(this.#records())
    else await this.#file.append([JSON.stringify(change)])
    this.#isFileBehind = false
  }

  #apply(change: Change): void {
    if ('updates' in change) {
      for (const update of change.updates) this.lists.get(update.controllerId)?.apply(update)
      return
    }
    this.assignments = change.assignments
    const assigned = new Set(change.assignments.map((it) => it.controllerId))
    for (const id of this.lists.keys()) if (!assigned.has(id)) this.lists.delete(id)
    for (const id of assigned) if (!this.lists.has(id)) this.lists.set(id, new AccessList(id))
  }

  #isBloated(): boolean {
    const heldBytes = [...this.lists.values()].reduce((sum, list) => sum + list.byteCount, 0)
    return this.#file.byteCount > 3 * heldBytes + SLACK_BYTES
  }

  *#records(): Iterable<string> {
    yield JSON.stringify({ assignments: this.assignments })
    for (const list of this.lists.values()) {
      for (const update of list.asUpdates()) yield JSON.stringify({ updates: [update] })
    }
  }
}
