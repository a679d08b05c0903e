import { sql } from 'drizzle-orm'
import type { ViewKind } from '#contracts/privacy.ts'
import { uuidArray } from '#platform/database/columns.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { Platform } from '#platform/platform.ts'
import { searchIn } from '#platform/records/list.ts'

const MOST_REMEMBERED = 10_000

export interface Viewer {
  platform: Platform
  actor: Actor
}

/** What a list, a report or a file was asked for. */
export interface Filters {
  personId?: string | undefined
  fobId?: string | undefined
  query?: string | undefined
}

/** What this process has written lately, so that a page which refreshes itself costs no round trip. */
const remembered = new Set<string>()

/** Call it before the movements are handed over, so that nobody sees them unrecorded. */
export async function noteView(
  { platform, actor }: Viewer,
  kind: ViewKind,
  personIds: readonly string[],
): Promise<void> {
  const { clientId, userId, displayName } = actor
  const now = platform.clock.now().toISOString()
  const hour = `${now.slice(0, 13)}:00:00Z`
  const keyOf = (personId: string): string => [clientId, personId, hour, userId, kind, displayName].join(' ')
  const fresh = [...new Set(personIds)].filter((personId) => !remembered.has(keyOf(personId)))
  if (fresh.length === 0) return

  await platform.transactions.confined({ clientId, siteIds: null }, actor, ({ db }) =>
    db.execute(sql`
      insert into movement_view (client_id, person_id, user_id, viewer_name, kind, hour, at)
      select ${clientId}, viewed, ${userId}, ${displayName}, ${kind}, ${hour}, ${now}
      from unnest(${uuidArray(fresh)}) viewed
      where exists (select from person where person_id = viewed) or exists (select from event where person_id = viewed)
      on conflict do nothing`),
  )
  if (remembered.size > MOST_REMEMBERED) remembered.clear()
  for (const personId of fresh) remembered.add(keyOf(personId))
}

/** A file's rows are streamed and cannot be looked at first, so whom it singles out is judged from its filters. */
export async function noteFileView(
  viewer: Viewer,
  kind: ViewKind,
  { personId, fobId, query }: Filters,
): Promise<void> {
  if (personId) return noteView(viewer, kind, [personId])
  if (!fobId && !query) return
  const { actor, platform } = viewer
  const singledOut = fobId
    ? sql`select distinct person_id from event where fob_id = ${fobId} and person_id is not null`
    : sql`select person_id from person where ${searchIn(query, sql`name`)}
        union select person_id from fob where person_id is not null and ${searchIn(query, sql`name`, sql`keycode`, sql`number_plate`)}
        limit 2`
  const { rows } = await platform.transactions.confined(actor, actor, ({ db }) =>
    db.execute<{ person_id: string }>(singledOut),
  )
  if (fobId || rows.length === 1)
    await noteView(
      viewer,
      kind,
      rows.map((row) => row.person_id),
    )
}
