import { sql } from 'drizzle-orm'
import type { ListPosition, ListUpdate } from '#contracts/agent-lists.ts'
import type { Db } from '#platform/database/work.ts'
import type { accessList } from '#schema/access-lists.ts'

const ENTRIES_IN_MESSAGE = 1000
/** On the embedded database each read waits behind the compiler, and the agent would stand idle meanwhile. */
const MESSAGES_IN_READ = 10
const FEWEST_ENTRIES_IN_UPDATE = 20
/** Well under a message's limit of 1 MB, as an agent holds several copies of the one that it is taking. */
const TEXT_IN_MESSAGE = 250_000
const TEXT_OF_ID = 40
const TEXT_AROUND_UPDATE = 250

/** How much of a list an agent has been sent, and has confirmed. */
export interface Cursor {
  controllerId: string
  /** Null if it needs a snapshot. */
  epoch: string | null
  revision: number
  /** Removals, and the rules, go ahead of everything else. */
  removedThrough: number
}

export interface Step {
  update: ListUpdate
  next: Cursor
}

type Backlog = Cursor & {
  epoch: string
  startsSnapshot: boolean
  wantedRevision: number
  checksum: string
  rules: string | null
  removed: [revision: number, fobId: string][]
  stored: [revision: number, rules: string][]
}

export function snapshotCursor(controllerId: string): Cursor {
  return { controllerId, epoch: null, revision: 0, removedThrough: 0 }
}

/** Goes on from where the agent is, if that is a point on the way to this list. */
export function cursorAt(
  position: ListPosition,
  list: Pick<typeof accessList.$inferSelect, 'epoch' | 'revision' | 'checksum'> | undefined,
): Cursor {
  const { controllerId, epoch, revision, checksum } = position
  const isOnTheWay =
    list?.epoch === epoch &&
    // A list that was held after a restore has the epoch, and none of its revisions.
    revision > 0 &&
    (revision < list.revision || (revision === list.revision && checksum === list.checksum))
  return isOnTheWay
    ? { controllerId, epoch, revision, removedThrough: revision }
    : snapshotCursor(controllerId)
}

/** What one agent has been sent of its lists. */
interface Reader {
  clientId: string
  cursors: readonly Cursor[]
}

/** The next few messages' worth of updates for an agent. */
export async function readMessages(db: Db, reader: Reader): Promise<Step[][]> {
  const limit = Math.max(FEWEST_ENTRIES_IN_UPDATE, Math.ceil(ENTRIES_IN_MESSAGE / reader.cursors.length))
  const [backlogs = []] = await readBacklogs(db, [reader], limit * MESSAGES_IN_READ)
  return intoMessages(backlogs, limit)
}

/** The same for many agents at once. It gives nothing for one that is far behind, which must be read for by itself. */
export async function readFewChanges(db: Db, readers: readonly Reader[]): Promise<(Step[][] | undefined)[]> {
  const limit = FEWEST_ENTRIES_IN_UPDATE
  return (await readBacklogs(db, readers, limit)).map((backlogs) =>
    backlogs.every((it) => it.wantedRevision - it.revision < limit)
      ? intoMessages(backlogs, limit)
      : undefined,
  )
}

/** In each, the updates with removals come first. */
function intoMessages(all: Backlog[], limit: number): Step[][] {
  let backlogs = all
  const messages: Step[][] = []
  while (backlogs.length > 0 && messages.length < MESSAGES_IN_READ) {
    const budget = { text: TEXT_IN_MESSAGE }
    const steps: Step[] = []
    backlogs = backlogs
      .toSorted((a, b) => b.removed.length - a.removed.length)
      .flatMap((backlog) => {
        if (budget.text <= 0) return backlog
        const step = stepThrough(backlog, limit, budget)
        steps.push(step)
        return step.update.checksum === null ? leftAfter(backlog, step.next) : []
      })
    messages.push(steps)
  }
  return messages
}

function leftAfter(backlog: Backlog, { revision, removedThrough }: Cursor): Backlog {
  return {
    ...backlog,
    revision,
    removedThrough,
    startsSnapshot: false,
    rules: null,
    removed: backlog.removed.filter(([at]) => at > removedThrough),
    stored: backlog.stored.filter(([at]) => at > revision),
  }
}

/** One statement, so that each checksum is of the same moment as its entries. */
async function readBacklogs(db: Db, readers: readonly Reader[], limit: number): Promise<Backlog[][]> {
  const cursors = readers.flatMap(({ clientId, cursors: own }, reader) =>
    own.map((it) => ({ ...it, clientId, reader })),
  )
  const { rows } = await db.execute<
    Omit<Backlog, 'stored'> & { reader: number; storedLines: string | null }
  >(sql`
    select reader, list.controller_id as "controllerId", list.epoch, list.revision as "wantedRevision", list.checksum,
      sent.revision, sent.removed_through as "removedThrough", is_new as "startsSnapshot",
      case when list.rules_revision > sent.removed_through then list.rules end as rules,
      (select coalesce(json_agg(json_build_array(revision, fob_id) order by revision), '[]') from (
        select revision, fob_id from access_entry
        where controller_id = list.controller_id and revision > sent.removed_through and rules is null
        order by revision limit ${limit}) removals) as removed,
      (select string_agg(revision || ' ' || rules, chr(10) order by revision) from (
        select revision, rules from access_entry
        where controller_id = list.controller_id and revision > sent.revision and rules is not null
        order by revision limit ${limit}) entries) as "storedLines"
    from json_to_recordset(${JSON.stringify(cursors)})
      as given(reader int, "clientId" uuid, "controllerId" uuid, epoch uuid, revision int, "removedThrough" int)
    join access_list list on list.controller_id = given."controllerId" and list.client_id = "clientId",
    lateral (select given.epoch is distinct from list.epoch) epochs(is_new),
    lateral (select case when is_new then 0 else given.revision end,
      case when is_new then 0 else given."removedThrough" end) sent(revision, removed_through)
    where list.revision > sent.revision
      and not exists (select from list_hold held where held.controller_id = list.controller_id)`)
  const backlogs = readers.map((): Backlog[] => [])
  for (const { reader, storedLines, ...row } of rows)
    backlogs[reader]?.push({ ...row, stored: storedLines?.split('\n').map(readLine) ?? [] })
  return backlogs
}

/** Entries come as lines, because quoting their JSON within more JSON is slow on the embedded database. */
function readLine(line: string): Backlog['stored'][number] {
  const space = line.indexOf(' ')
  return [Number(line.slice(0, space)), line.slice(space + 1)]
}

function stepThrough(backlog: Backlog, limit: number, budget: { text: number }): Step {
  const { controllerId, epoch, startsSnapshot, wantedRevision, rules } = backlog
  const [removed, waiting] = [backlog.removed.slice(0, limit), backlog.stored.slice(0, limit)]
  budget.text -= TEXT_AROUND_UPDATE + (rules?.length ?? 0) + removed.length * TEXT_OF_ID
  const removedThrough = (removed.length === limit ? removed.at(-1)?.[0] : undefined) ?? wantedRevision

  const stored: string[] = []
  let storedThrough = backlog.revision
  for (const [revision, text] of waiting) {
    if (budget.text <= 0 || revision > removedThrough) break
    budget.text -= text.length
    stored.push(text)
    storedThrough = revision
  }
  const hasAllStored = stored.length === waiting.length && stored.length < limit
  const revision = hasAllStored ? removedThrough : storedThrough
  const checksum = revision === wantedRevision ? backlog.checksum : null
  return {
    update: {
      controllerId,
      epoch,
      revision,
      startsSnapshot,
      rules,
      removed: removed.map(([, id]) => id),
      stored,
      checksum,
    },
    next: { controllerId, epoch, revision, removedThrough },
  }
}
