import { sql } from 'drizzle-orm'
import { index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { Permission } from '#contracts/permissions.ts'
import type { ClientExport, ViewKind } from '#contracts/privacy.ts'
import { instant, recordId } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

/** The first time in an hour that someone looked at a person's movements in one way. */
export const movementView = pgTable(
  'movement_view',
  {
    movementViewId: recordId(),
    clientId: clientColumn(),
    personId: uuid().notNull(),
    userId: uuid().notNull(),
    /** A user's name, or an API key's. */
    viewerName: text().notNull(),
    kind: text().$type<ViewKind>().notNull(),
    hour: instant().notNull(),
    at: instant().notNull(),
  },
  (table) => [
    recordKey(table, table.movementViewId),
    uniqueIndex('movement_view_once').on(
      table.personId,
      table.hour,
      table.userId,
      table.viewerName,
      table.kind,
      table.clientId,
    ),
    ...clientWidePolicies(),
  ],
)

/** It outlasts the person, as proof that it was done, and then holds only their id. */
export const erasure = pgTable(
  'erasure',
  {
    erasureId: recordId(),
    clientId: clientColumn(),
    personId: uuid().notNull(),
    reference: text(),
    requestedBy: text().notNull(),
    requestedAt: instant().notNull(),
    /** What to look for, encrypted. It is needed for as long as an agent may yet send an event of theirs. */
    subjectSealed: text(),
    /** The controllers whose agents have yet to confirm. */
    waitingFor: uuid().array().notNull(),
    /** Null while the database may hold something of theirs. */
    sweptAt: instant(),
    finishedAt: instant(),
  },
  (table) => [
    recordKey(table, table.erasureId),
    index('erasure_by_person').on(table.personId),
    index('erasure_unfinished').on(table.requestedAt).where(sql`finished_at is null`),
    ...clientWidePolicies(),
  ],
)

export const clientExport = pgTable(
  'client_export',
  {
    clientExportId: recordId(),
    clientId: clientColumn(),
    state: text().$type<ClientExport['state']>().notNull(),
    percent: integer().notNull().default(0),
    /** Its maker's, which decide what it holds and who may download it. */
    permissions: text().array().$type<Permission[]>().notNull(),
    leftOut: text().array().notNull(),
    parts: jsonb().$type<{ fileId: string; byteCount: number }[]>().notNull().default([]),
    requestedBy: text().notNull(),
    requestedAt: instant().notNull(),
  },
  (table) => [recordKey(table, table.clientExportId), ...clientWidePolicies()],
)
