import { isDeepStrictEqual } from 'node:util'
import { getTableName } from 'drizzle-orm'
import type { PgTable } from 'drizzle-orm/pg-core'
import type { AuditValues } from '../database/tables.ts'
import type { AuditNote } from '../database/work.ts'
import { conflict } from '../errors.ts'

// What every versioned, audited write is made of. A record that no `RecordStore` can hold uses these itself.

/** A 409 if the edit is stale. One that names no version is taken as it stands. */
export function requireVersion(
  row: { version?: unknown } | undefined,
  version: number | undefined,
  what: string,
): void {
  if (version !== undefined && version !== row?.version)
    throw conflict(`Someone else has changed ${what} since you opened it. Reload it and try again`)
}

/** A value that is undefined is no change. */
export function keysThatDiffer(row: AuditValues, values: AuditValues): string[] {
  return Object.keys(values).filter(
    (key) => values[key] !== undefined && !isDeepStrictEqual(values[key], row[key]),
  )
}

/** The values that differ from the row's, as they were and as they will be. Nothing, if none does. */
export function differences(
  row: AuditValues,
  values: AuditValues,
): { before: AuditValues; after: AuditValues } | undefined {
  const keys = keysThatDiffer(row, values)
  return keys.length > 0 ? { before: auditValues(row, keys), after: auditValues(values, keys) } : undefined
}

export function auditValues(
  values: AuditValues,
  keys: readonly string[],
  secret: readonly PropertyKey[] = [],
): AuditValues {
  const shown: AuditValues = {}
  for (const key of keys) shown[key] = values[key] !== null && secret.includes(key) ? '(hidden)' : values[key]
  return shown
}

/** What an audit entry about this row is filed under. */
export function subjectOf(
  table: PgTable,
  idKey: string,
  values: AuditValues,
): Omit<AuditNote, 'action' | 'label'> {
  const { siteId, personId } = values as Pick<AuditNote, 'siteId' | 'personId'>
  return { entity: getTableName(table), recordId: values[idKey] as string, siteId, personId }
}
