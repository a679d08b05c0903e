import { type SQL, sql } from 'drizzle-orm'
import pg from 'pg'
import type { Permission } from '#contracts/permissions.ts'
import { isAnyOf } from '../database/columns.ts'
import type { Platform } from '../platform.ts'

// How a module states what its tables hold on a person. One statement serves their export, their erasure and its
// preview, and the export of a whole client. Every condition is kept to the subject's client by whoever runs it.

/** One person, and all by which a row may be known to be theirs. Their records may have gone already. */
export interface Subject {
  clientId: string
  personId: string
  /** Those that they hold, and those that were deleted while theirs. */
  fobIds: string[]
  keycodes: string[]
  numberPlates: string[]
  invitationIds: string[]
  alertPersonIds: string[]
  /** Every name, e-mail address and telephone number that they have had. */
  words: string[]
}

export type Condition = (subject: Subject) => SQL

export interface PersonalTable {
  /** What a user needs to get its rows in a whole client's export. Null keeps them out: nobody reads them in the product. */
  readWith: Permission | readonly Permission[] | null
  /** Where other permissions decide which of its rows they get. */
  readable?(permissions: ReadonlySet<Permission>): SQL
  /** Columns of bytes that join that export as files. No others do. */
  documents?: readonly string[]
  /** What the preview and the person's export call its rows. */
  label?: string
  /** The rows that are about them. An erasure deletes these, unless it `clears` them. */
  rows?: Condition
  /** Rows that are erased likewise and never exported, as they may be somebody else's too. */
  traces?: Condition
  /** The SET clause for a row that stays. It must then match neither condition. */
  clears?: string
  /** What their export shows of `rows`: SQL by heading. Name nobody else, and no secret. */
  shown?: Record<string, string>
  /** The unique columns by which `shown` is ordered, if not the primary key. */
  order?: readonly string[]
  /** Columns of text in any row, from which their `words` are struck out. */
  mentions?: readonly string[]
  /** The column that names a stored file, which goes with the row. */
  file?: string
  /** That file may show other people, so it is exported only if asked for. */
  mayShowOthers?: boolean
  /** `first` is in the request's own transaction: what opens doors. `last` is for rows that others' conditions read. */
  when?: 'first' | 'last'
  /** In place of deleting or clearing `rows`, for what SQL cannot do. It goes in chunks, and is safe to run twice. */
  erase?(this: void, platform: Platform, subject: Subject): Promise<void>
  /** `erase` leaves the rows, without their personal values. */
  isRedacted?: boolean
}

/** By name, each of the module's tables. */
export type PersonalPart = Record<string, PersonalTable>

export const ERASED = '[erased]'

/** Tables that hold nothing on a person, apart from what a user may have typed as free text. */
export function impersonal(readWith: PersonalTable['readWith'], ...tables: string[]): PersonalPart {
  return Object.fromEntries(tables.map((table) => [table, { readWith }]))
}

export function isAmong(column: string, ids: readonly string[]): SQL {
  return isAnyOf(sql.raw(column), ids)
}

export const ofPerson: Condition = ({ personId }) => sql`person_id = ${personId}`
export const ofFobs: Condition = ({ fobIds }) => isAmong('fob_id', fobIds)
export const ofPersonOrFobs: Condition = (subject) => sql`(${ofPerson(subject)} or ${ofFobs(subject)})`
/** A fob's history from while it had no holder. An earlier holder's is their own. */
export const ofUnheldFobs: Condition = (subject) => sql`(person_id is null and ${ofFobs(subject)})`
export const ofAlertPeople: Condition = ({ alertPersonIds }) => isAmong('alert_person_id', alertPersonIds)
/** Presence belongs to the person where there is one, else to the fob. */
export const ofHolder: Condition = ({ personId, fobIds }) => isAmong('holder_id', [personId, ...fobIds])

/** Finds any of these as whole words. PostgreSQL and JavaScript read it alike. */
export function patternOf(words: readonly string[]): string {
  const escaped = words
    .toSorted((one, other) => other.length - one.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  return escaped.length > 0 ? `(?<![A-Za-z0-9])(?:${escaped.join('|')})(?![A-Za-z0-9])` : '(?!x)x'
}

/** The same value, with these words struck out of every text in it. */
export function strikeOut<Value>(value: Value, words: readonly string[]): Value {
  const pattern = new RegExp(patternOf(words), 'gi')
  const strike = (_key: string, part: unknown): unknown =>
    typeof part === 'string' ? part.replace(pattern, ERASED) : part
  return JSON.parse(JSON.stringify(value, strike)) as Value
}

/** For `shown`: a column's codes as the words that people read. */
export function labelled(column: string, labels: Record<string, string>, otherwise = column): string {
  return `coalesce(${pg.escapeLiteral(JSON.stringify(labels))}::jsonb ->> ${column}, ${otherwise})`
}
