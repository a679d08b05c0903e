import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { mkdir, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { DeviceEvent, JournalEntry } from '#contracts/agent-events.ts'
import { type Chore, Lane } from '#system/turns.ts'
import type { Surroundings } from '../surroundings.ts'
import type { Disk } from './disk.ts'
import { ignoreAbsence, readIfPresent, syncFolderOf } from './durable-files.ts'
import { EventQueue } from './event-queue.ts'
import { RecordFile } from './record-file.ts'

const SEGMENT_EVENTS = 2000
const KEEP_ACKNOWLEDGED_MS = 7 * 24 * 60 * 60 * 1000
/** The journal's id is in each name, so that it cannot outlive the numbering which it stands for. */
const SEGMENT_NAME = /^(\d{16})\.([\w-]{36})\.log$/

interface Segment {
  first: number
  file: RecordFile
}

/** Events, numbered and on disk, in files of a batch each. */
export class Journal extends EventEmitter<{ appended: [] }> {
  readonly id: string
  readonly #folder: string
  readonly #clock: Surroundings['clock']
  readonly #segments: Segment[]
  readonly #queue = new EventQueue()
  /** A segment is added to or amended, and never both at once. */
  readonly #turns = new Lane()
  readonly #writing: Chore
  readonly #tidying: Chore
  /** The entries of the last segment. */
  #tail: JournalEntry[] = []
  #isStuck = false
  #last = 0
  #acknowledged = 0
  /** What had been acknowledged when the segments were last looked over. */
  #tidiedTo = 0

  private constructor(folder: string, clock: Surroundings['clock'], disk: Disk, names: string[]) {
    super()
    this.#folder = folder
    this.#clock = clock
    this.#writing = disk.chore('The journal', () => this.#write())
    this.#tidying = disk.chore('What the server has acknowledged', () => this.#tidy())
    this.id = SEGMENT_NAME.exec(names.at(-1) ?? '')?.[2] ?? randomUUID()
    this.#segments = names
      .filter((name) => name.includes(this.id))
      .map((name) => ({ first: Number.parseInt(name, 10), file: new RecordFile(join(folder, name)) }))
  }

  static async open(
    { folder: parent, clock }: Pick<Surroundings, 'folder' | 'clock'>,
    disk: Disk,
  ): Promise<Journal> {
    const folder = join(parent, 'journal')
    const names = (await readdir(folder).catch(ignoreAbsence)) ?? []
    const journal = new Journal(
      folder,
      clock,
      disk,
      names.filter((name) => SEGMENT_NAME.test(name)).toSorted(),
    )
    await journal.#recover()
    return journal
  }

  /** The sequence number of the latest event that is on disk. */
  get last(): number {
    return this.#last
  }

  get acknowledged(): number {
    return this.#acknowledged
  }

  /** How many events are in memory alone. They have no numbers yet, and are not sent. */
  get unwrittenCount(): number {
    return this.#queue.events.length
  }

  /**
   * Resolves once the event is on disk, or is being held until the disk takes it. Those that arrive during one sync
   * share the next.
   */
  append(event: DeviceEvent): Promise<void> {
    this.#queue.add(event, this.#isStuck)
    if (!this.#isStuck) this.#writing.request()
    return this.#writing.idle()
  }

  /** The next entries after this one: at most a batch, and none only if there are no more. */
  async entriesAfter(sequence: number): Promise<JournalEntry[]> {
    const holding = this.#segments.findLastIndex(({ first }) => first <= sequence + 1)
    for (const segment of this.#segments.slice(Math.max(holding, 0))) {
      const all = segment === this.#segments.at(-1) ? this.#tail : await readEntries(segment)
      const entries = all.filter((entry) => entry.sequence > sequence)
      if (entries.length > 0) return entries
    }
    return []
  }

  /** The note of this is not synced: losing it only replays events, which the server stores once. */
  acknowledge(sequence: number): Promise<void> {
    this.#acknowledged = Math.min(sequence, this.#last)
    this.#tidiedTo = Math.min(this.#tidiedTo, this.#acknowledged)
    this.#tidying.request()
    return this.#tidying.idle()
  }

  /** Treats every event that is still kept as unsent, for a server that may have lost them. */
  rewind(): Promise<void> {
    return this.acknowledge(0)
  }

  /**
   * Replaces each event for which `change` gives another. Returns false if the server has yet to acknowledge one of
   * them, or the disk would not take it.
   */
  async amend(change: (event: DeviceEvent) => DeviceEvent | undefined): Promise<boolean> {
    if (this.#queue.events.some(change)) return false
    for (const segment of Array.from(this.#segments)) {
      const amending = this.#turns.run(() => this.#amendSegment(segment, change))
      if (!(await amending.catch(() => false))) return false
    }
    return true
  }

  async idle(): Promise<void> {
    await this.#writing.idle()
    await this.#tidying.idle()
  }

  get #acknowledgedPath(): string {
    return join(this.#folder, `${this.id}.acknowledged`)
  }

  async #amendSegment(segment: Segment, change: Parameters<Journal['amend']>[0]): Promise<boolean> {
    const entries = await readEntries(segment)
    const changes = entries.map(({ event }) => change(event as DeviceEvent))
    const lastChanged = entries[changes.findLastIndex((it) => it !== undefined)]
    if (!lastChanged) return true
    if (lastChanged.sequence > this.#acknowledged) return false
    const amended = entries.map(({ sequence, event }, index) => ({
      sequence,
      event: changes[index] ?? event,
    }))
    const { mtime } = await stat(segment.file.path)
    await segment.file.replace(amended.map((entry) => JSON.stringify(entry)))
    await utimes(segment.file.path, mtime, mtime)
    if (segment === this.#segments.at(-1)) this.#tail = amended
    return true
  }

  async #recover(): Promise<void> {
    const segment = this.#segments.at(-1)
    if (!segment) return
    this.#tail = await readEntries(segment)
    this.#acknowledged = Number((await readIfPresent(this.#acknowledgedPath)).toString()) || 0
    this.#tidiedTo = this.#acknowledged
    // Even if the disk has lost an event that was sent, its number must not be used again.
    this.#last = Math.max(this.#tail.at(-1)?.sequence ?? segment.first - 1, this.#acknowledged)
  }

  async #write(): Promise<void> {
    try {
      // Only those that are waiting now: a steady stream must not keep the first of them waiting for the last.
      for (const end = this.#last + this.unwrittenCount; this.#last < end; )
        await this.#turns.run(() => this.#writeBatch())
      this.#isStuck = false
      if (this.unwrittenCount > 0) this.#writing.request()
    } catch (error) {
      this.#isStuck = true
      throw error
    }
  }

  async #writeBatch(): Promise<void> {
    const { file } = await this.#segmentWithRoom()
    const entries = this.#queue.events
      .slice(0, SEGMENT_EVENTS - this.#tail.length)
      .map((event, index) => ({ sequence: this.#last + 1 + index, event }))
    await file.append(entries.map((entry) => JSON.stringify(entry)))
    this.#queue.drop(entries.length)
    this.#tail.push(...entries)
    this.#last += entries.length
    this.emit('appended')
  }

  async #tidy(): Promise<void> {
    if (this.#segments.length === 0) return
    // Retiring comes first, as it may make the room that the note needs.
    await this.#retireSegments()
    await writeFile(this.#acknowledgedPath, String(this.#acknowledged))
  }

  async #segmentWithRoom(): Promise<Segment> {
    const current = this.#segments.at(-1)
    if (current && this.#tail.length < SEGMENT_EVENTS) return current

    if (await mkdir(this.#folder, { mode: 0o700, recursive: true })) await syncFolderOf(this.#folder)
    const first = this.#last + 1
    const name = `${String(first).padStart(16, '0')}.${this.id}.log`
    const segment = { first, file: new RecordFile(join(this.#folder, name)) }
    this.#segments.push(segment)
    this.#tail = []
    return segment
  }

  /** A file's time is set to when its last event was acknowledged, and it goes seven days after that. */
  async #retireSegments(): Promise<void> {
    const [acknowledgedBefore, acknowledged] = [this.#tidiedTo, this.#acknowledged]
    this.#tidiedTo = acknowledged
    const now = this.#clock.now()
    const lastOf = (index: number): number => (this.#segments[index + 1]?.first ?? Infinity) - 1
    for (const [index, { file }] of this.#segments.entries()) {
      const last = lastOf(index)
      if (last > acknowledgedBefore && last <= acknowledged) await utimes(file.path, now, now)
    }
    for (let oldest = this.#segments[0]; oldest; oldest = this.#segments[0]) {
      if (lastOf(0) > Math.min(acknowledgedBefore, this.#acknowledged)) return
      if (now.getTime() - (await stat(oldest.file.path)).mtimeMs < KEEP_ACKNOWLEDGED_MS) return
      this.#segments.shift()
      await rm(oldest.file.path)
    }
  }
}

async function readEntries({ file }: Segment): Promise<JournalEntry[]> {
  const entries: JournalEntry[] = []
  await file.read((record) => entries.push(JSON.parse(record) as JournalEntry))
  return entries
}
