import { join } from 'node:path'
import type { Whereabouts } from '#domain/access/presence.ts'
import type { Chore } from '#system/turns.ts'
import type { Disk } from './disk.ts'
import { RecordFile } from './record-file.ts'

/** The file is rewritten once it has this many more records than three times what it holds. */
const SLACK_RECORDS = 1000

type Kept = Whereabouts & { zoneId: string }

/** Who is in which zone. A change takes effect before it is written, so that no door waits on the disk. */
export class PresenceStore {
  readonly #zones = new Map<string, Map<string, Whereabouts>>()
  readonly #file: RecordFile
  readonly #saving: Chore
  #unwritten: string[] = []
  #recordCount = 0
  #isFileBehind = false
  #mustRewrite = false

  private constructor(folder: string, disk: Disk) {
    this.#file = new RecordFile(join(folder, 'presence.log'))
    this.#saving = disk.chore('Who is in a zone', () => this.#write())
  }

  /** Whatever it holds of other zones than these is dropped. */
  static async open(folder: string, disk: Disk, zoneIds: ReadonlySet<string>): Promise<PresenceStore> {
    const store = new PresenceStore(folder, disk)
    await store.#file.read((record) => {
      const { zoneId, ...whereabouts } = JSON.parse(record) as Kept
      if (zoneIds.has(zoneId)) store.#hold(zoneId, whereabouts)
      store.#recordCount++
    })
    return store
  }

  /** By holder. */
  of(zoneId: string): ReadonlyMap<string, Whereabouts> {
    return this.#zones.get(zoneId) ?? new Map<string, Whereabouts>()
  }

  set(zoneId: string, changes: readonly Whereabouts[]): void {
    if (changes.length === 0) return
    for (const change of changes) {
      this.#hold(zoneId, change)
      this.#unwritten.push(JSON.stringify({ zoneId, ...change }))
    }
    this.#saving.request()
  }

  /** Returns whether the file has been rewritten without them. */
  async forget(holderIds: readonly string[]): Promise<boolean> {
    await this.idle()
    for (const holders of this.#zones.values()) for (const holderId of holderIds) holders.delete(holderId)
    if (this.#recordCount === 0 && !this.#isFileBehind) return true
    this.#mustRewrite = true
    this.#saving.request()
    await this.idle()
    return !this.#mustRewrite && !this.#isFileBehind
  }

  /** Resolves once every change so far is on disk, or has been refused by it. */
  idle(): Promise<unknown> {
    return this.#saving.idle()
  }

  #hold(zoneId: string, whereabouts: Whereabouts): void {
    const holders = this.#zones.get(zoneId) ?? new Map<string, Whereabouts>()
    this.#zones.set(zoneId, holders.set(whereabouts.holderId, whereabouts))
  }

  async #write(): Promise<void> {
    const records = this.#unwritten
    this.#unwritten = []
    const heldCount = [...this.#zones.values()].reduce((sum, holders) => sum + holders.size, 0)
    const mustRewrite =
      this.#mustRewrite || this.#isFileBehind || this.#recordCount > 3 * heldCount + SLACK_RECORDS
    this.#mustRewrite = false
    this.#isFileBehind = true
    if (mustRewrite) await this.#file.replace(this.#records())
    else await this.#file.append(records)
    this.#recordCount = mustRewrite ? heldCount : this.#recordCount + records.length
    this.#isFileBehind = false
  }

  *#records(): Iterable<string> {
    for (const [zoneId, holders] of this.#zones) {
      for (const whereabouts of holders.values()) yield JSON.stringify({ zoneId, ...whereabouts })
    }
  }
}
