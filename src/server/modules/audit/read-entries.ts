import { eq, inArray, notInArray, or, type SQL, sql } from 'drizzle-orm'
import { type AuditEntry, type auditApi, LINKED_ENTITIES } from '#contracts/audit.ts'
import { AUDITED } from '#contracts/audit-labels.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { auditEntry } from '#platform/database/tables.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { describeChanges } from './describe-changes.ts'
import { loadNames } from './names.ts'

const LABEL = sql<string>`coalesce(${auditEntry.details} ->> 'label', '(erased)')`

/** Every value in an entry, without the names of its fields. */
const VALUES = sql`jsonb_path_query_array(${auditEntry.details}, 'strict $.** ? (@.type() == "string")')::text`

const STILL_THERE = LINKED_ENTITIES.map(
  (entity) =>
    `when '${entity}' then exists (select from "${entity}" where ${entity}_id = audit_entry.record_id)`,
)
const CAN_OPEN = sql<boolean>`case audit_entry.entity ${sql.raw(STILL_THERE.join(' '))} else false end`

export function isOfReadableKind({ permissions }: Pick<Actor, 'permissions'>): SQL | undefined {
  const readable = Object.entries(AUDITED).flatMap(([entity, { needs }]) =>
    permissions.has(needs) ? entity : [],
  )
  const isUnlisted = notInArray(auditEntry.entity, Object.keys(AUDITED))
  return or(
    inArray(auditEntry.entity, readable),
    permissions.has('CLIENT_MANAGEOWN') ? isUnlisted : undefined,
  )
}

/** An activation is filed under its fob's site, and may be to somewhere else. */
const ACTIVATION = sql`coalesce(${auditEntry.details} -> 'after', ${auditEntry.details} -> 'before')`
const IS_NO_HIDDEN_ACTIVATION = sql`(${auditEntry.action} not in ('activate', 'deactivate')
  or (${ACTIVATION} ->> 'areaId')::uuid in (select area_id from area)
  or (${ACTIVATION} ->> 'groupId')::uuid in (select group_id from "group"))`

function isBetween(from: string | undefined, to: string | undefined): SQL {
  return sql`validity_state(${from ?? null}, ${to ?? null}, ${auditEntry.at}, ${DEFAULT_TIME_ZONE}) = 'current'`
}

export async function listEntries(
  context: Context,
  query: ParsedInputOf<typeof auditApi.list>,
): Promise<Page<AuditEntry>> {
  const { db, actor } = context
  const { auditEntryId, at, userId, actorName, entity, action, recordId, details } = auditEntry
  const page = await listPage(db, query, {
    select: db
      .select({
        auditEntryId,
        at,
        userId,
        actorName,
        entity,
        action,
        recordId,
        canOpen: CAN_OPEN,
        label: LABEL,
        details,
      })
      .from(auditEntry)
      .$dynamic(),
    table: auditEntry,
    filters: [
      isOfReadableKind(actor),
      actor.siteIds ? IS_NO_HIDDEN_ACTIVATION : undefined,
      // The values may name what is hidden from a site-limited user, and a match would give that away.
      searchIn(query.query, actorName, actor.siteIds ? LABEL : VALUES),
      query.recordId && eq(recordId, query.recordId),
      query.entity && eq(entity, query.entity),
      query.action && eq(action, query.action),
      query.userId && eq(userId, query.userId),
      (query.from ?? query.to) && isBetween(query.from, query.to),
    ],
    // Ids rise with time, and are indexed.
    sorts: { at: [] },
    id: auditEntryId,
  })
  const names = await loadNames(
    context,
    page.datums.map((row) => row.details ?? {}),
  )
  return mapPage(page, ({ details: values, ...row }) => ({
    ...row,
    changes: describeChanges(values ?? {}, names),
  }))
}
