import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import type { Assignment } from '#contracts/agent.ts'
import { Lane } from '#system/turns.ts'
import { AccessList, type KeptUpdate } from '../access-list.ts'
import type { Disk } from './disk.ts'
import { RecordFile } from './record-file.ts'

/** The file is rewritten once it is this much more than three times what it holds. */
const SLACK_BYTES = 1_000_000
/** Room for some 250 revocations, which must outlast a restart even if the disk has filled. */
const SPARE_BYTES = 64 * 1024
/** Beyond this, changes that cannot be written are not kept apart, and the whole file is rewritten instead. */
const MOST_UNWRITTEN_BYTES = 2_000_000

type Change = { assignments: Assignment[] } | { updates: KeptUpdate[] }

/**
 * Every controller's list, as one file of the changes that the server sent, so that a change to many
 * controllers costs one sync. A change takes effect before it is written: a full disk must not keep
 * a stolen fob alive.
 */
export class ListStore extends EventEmitter<{ caughtUp: [] }> {
  readonly lists = new Map<string, AccessList>()
  assignments: Assignment[] = []
  readonly #file: RecordFile
  readonly #disk: Disk
  readonly #turns = new Lane()
  /** What the file lacks. Nothing, if adding to it would not be enough. */
  #unwritten: string[] | undefined = []
  #hasFailed = false
  /** After a rewrite has found no room, the size that the file must reach before another is tried. */
  #postponedToBytes = 0

  private constructor(folder: string, disk: Disk) {
    super()
    this.#file = new RecordFile(join(folder, 'lists.log'), SPARE_BYTES)
    this.#disk = disk
  }

  /** Opening it writes nothing. */
  static async open(folder: string, disk: Disk): Promise<ListStore> {
    const store = new ListStore(folder, disk)
    await store.#file.read((record) => store.#apply(JSON.parse(record) as Change))
    return store
  }

  /** Whether everything that the lists hold is on disk. */
  get isSaved(): boolean {
    return this.#unwritten?.length === 0
  }

  /** Resolves once the change is on disk, or has been refused by it. */
  change(change: Change): Promise<void> {
    return this.#turns.run(async () => {
      const earlier = this.#unwritten
      // A change that proves unreadable half way leaves lists that no record describes.
      this.#unwritten = undefined
      this.#apply(change)
      const hasRoom = earlier && earlier.reduce((sum, it) => sum + it.length, 0) < MOST_UNWRITTEN_BYTES
      if (hasRoom) this.#unwritten = [...earlier, JSON.stringify(change)]
      // A rewrite that is bound to fail would hold up the revocation behind this one.
      if (hasRoom || !this.#hasFailed) await this.#save()
    })
  }

  /** Leaves the file with no trace of the fobs that have been removed. Returns whether the disk took it. */
  rewrite(): Promise<boolean> {
    return this.#turns.run(async () => {
      // On a full disk, revocations must go on being added to the file as it is.
      if (!this.isSaved) return false
      return this.#file.replace(this.#records()).then(
        () => true,
        () => false,
      )
    })
  }

  async #save(): Promise<void> {
    const hadFailed = this.#hasFailed
    const again = (): Promise<void> => this.#turns.run(() => this.#save())
    this.#hasFailed = !(await this.#disk.attempt('The list of fobs', () => this.#write(), again))
    if (hadFailed && !this.#hasFailed) this.emit('caughtUp')
  }

  async #write(): Promise<void> {
    await (this.#unwritten ? this.#file.append(this.#unwritten) : this.#file.replace(this.#records()))
    this.#unwritten = []
    if (!this.#isBloated()) return
    this.#postponedToBytes = await this.#file.replace(this.#records()).then(
      () => 0,
      () => this.#file.byteCount + SLACK_BYTES,
    )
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
    return this.#file.byteCount > Math.max(3 * heldBytes + SLACK_BYTES, this.#postponedToBytes)
  }

  *#records(): Iterable<string> {
    yield JSON.stringify({ assignments: this.assignments })
    for (const list of this.lists.values()) {
      for (const update of list.asUpdates()) yield JSON.stringify({ updates: [update] })
    }
  }
}
