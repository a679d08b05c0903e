import { type SQL, sql } from 'drizzle-orm'
import { uuidArray } from '#platform/database/columns.ts'
import { executePlanned } from '#platform/database/planned.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { MarkKind } from '#schema/access-lists.ts'

const MOST_MARKS_IN_CHUNK = 500

/** The priority of a mark that blocks or deletes a fob. */
export const REVOCATION = 0

type Mark = {
  kind: MarkKind
  priority: number
  subjectIds: string[]
  markedAt: string
}

/** Takes the most urgent marks, about this many ids' worth. Less urgent ones never share their chunk. */
export async function takeMarks(
  { db }: ClientWork,
  idCount: number,
): Promise<{ marks: Mark[]; hasMore: boolean }> {
  const rows = await executePlanned<Mark & { waiting: number }>(
    db,
    sql`
    with waiting as (
      select priority, mark_id, cardinality(subject_ids) as size from access_mark
      order by priority, mark_id limit ${MOST_MARKS_IN_CHUNK}
    ), placed as (
      select *, sum(size) over (order by priority, mark_id) - size as ahead from waiting
    )
    delete from access_mark
    where priority = (select min(priority) from waiting)
      and mark_id = any(array(select mark_id from placed where ahead < ${idCount}))
    returning kind, priority, subject_ids as "subjectIds", marked_at as "markedAt",
      (select count(*)::int from waiting) as waiting`,
  )
  const hasMore = rows.length === MOST_MARKS_IN_CHUNK || rows.length < (rows[0]?.waiting ?? 0)
  return { marks: rows, hasMore }
}

export function subjectsOf(marks: readonly Mark[], kind: MarkKind): string[] {
  return [...new Set(marks.flatMap((mark) => (mark.kind === kind ? mark.subjectIds : [])))]
}

/** For each kind of mark that stands for many things: which kind they are, and how to find them. */
const EXPANSIONS: { kind: MarkKind; into: MarkKind; find(ids: SQL): SQL }[] = [
  { kind: 'person', into: 'fob', find: (ids) => sql`select fob_id from fob where person_id = any(${ids})` },
  {
    kind: 'group',
    into: 'fob',
    find: (ids) => sql`select distinct fob_id from fob_activation where group_id = any(${ids})`,
  },
  {
    kind: 'door-group',
    into: 'group',
    find: (ids) => sql`select distinct group_id from group_grant where door_group_id = any(${ids})`,
  },
  {
    kind: 'relationship',
    into: 'fob',
    find: (ids) => sql`
      select fob_id from fob where relationship_id = any(${ids})
      union select fob_id from fob join person using (person_id) where person.relationship_id = any(${ids})`,
  },
  {
    kind: 'controller',
    into: 'fob',
    find: (ids) => sql`
      select fob_id from access_entry where controller_id = any(${ids}) and rules is not null
      union select fob_id from fob_reach where controller_id = any(${ids})`,
  },
  {
    kind: 'site',
    into: 'controller',
    find: (ids) => sql`select controller_id from controller where site_id = any(${ids})`,
  },
  {
    kind: 'site-rules',
    into: 'rules',
    find: (ids) =>
      sql`select controller_id from controller where site_id = any(${ids}) or client_id = any(${ids})`,
  },
  { kind: 'time', into: 'rules', find: () => sql`select controller_id from controller` },
]

/** Replaces wide marks with narrow ones, which later chunks take. Returns whether there were any. */
export async function expandMarks({ db, clientId }: ClientWork, marks: readonly Mark[]): Promise<boolean> {
  let hasExpanded = false
  for (const expansion of EXPANSIONS) {
    const first = marks.find((mark) => mark.kind === expansion.kind)
    if (!first) continue
    const found = expansion.find(uuidArray(subjectsOf(marks, expansion.kind)))
    await db.execute(
      sql`select mark_access(${clientId}, ${expansion.into}, ${first.priority}, array(${found}), ${first.markedAt})`,
    )
    hasExpanded = true
  }
  return hasExpanded
}
