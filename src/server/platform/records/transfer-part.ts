import { sql } from 'drizzle-orm'
import type { Author, OpenWork } from '../database/work.ts'

// How a module states what becomes of its rows when a site changes hands. Its SQL is fixed text: whatever varies is in
// the temporary tables `moving` and `carried`, which the fragments below read.

export const SITE = '(select site_id from moving)'
export const OLD_OWNER = '(select from_client_id from moving)'
export const NEW_OWNER = '(select to_client_id from moving)'
export const AT_SITE = `site_id = ${SITE}`

const among = (id: string, where: string): string =>
  `coalesce(${id} in (select id from carried where ${where}), false)`

/** The new owner will have this record, in one way or another. */
export const goes = (id: string): string => among(id, 'true')
/** The old owner will not have it any more. */
export const leaves = (id: string): string => among(id, `fate = 'moved'`)
/** Both will have it. */
export const isShared = (id: string): string => among(id, `fate <> 'moved'`)
/** What the new owner knows a record by. */
export const newId = (id: string): string => `coalesce((select new_id from carried where id = ${id}), ${id})`
/** Some row of that table which goes names this one. */
export const namedBy = (table: string, key: string, column = key): string =>
  `${key} in (select ${column} from "${table}" where ${goes(`${table}_id`)})`

export interface Move {
  work: OpenWork
  author: Author
  siteId: string
  from: { clientId: string; name: string }
  to: { clientId: string; name: string }
}

export type Step = string | ((move: Move) => Promise<unknown>)

export async function rowsOf<Row>({ work }: Move, query: string): Promise<Row[]> {
  return (await work.db.execute(sql.raw(query))).rows as Row[]
}

/** With none of `rows`, `drops` and `disowns`, every row stays as it is. Conditions are on the old owner's rows. */
export interface Fate {
  /** Those that go. Each id in them is replaced by the new owner's, and their site becomes this one. */
  rows?: string
  /** Of those, the ones that the old owner keeps too. */
  copiedIf?: string
  /** Columns that arrive with another value. */
  set?: Record<string, string>
  /** Of the rows that are left, those that are deleted. */
  drops?: string
  /** What is left of the site's own becomes the whole client's. */
  disowns?: boolean
  /** What the dry run counts its rows as. */
  label?: string
  /** The column by which the dry run lists those that both will have. */
  listedBy?: string
  /** Its id's column, where other conditions ask after its rows, or a copy needs an id of its own. */
  key?: string
  /** The tables whose keys its conditions ask after. */
  after?: readonly string[]
  /** When one of the new owner's rows, called `held`, serves in place of a copy. */
  matches?: string
  /** A text that is unique in a client, and may be changed to keep it so. */
  renames?: { column: string; among?: string }
}

/** Something that the dry run says, if its query finds any rows. Each has a `name`. */
export interface Check {
  kind: 'blocks' | 'clash' | 'shared' | 'ends'
  title: string
  outcome: string
  query: string
}

export interface TransferPart {
  /** By name, each of the module's tables that has a client. */
  tables: Record<string, Fate>
  /** Before any rows are chosen. These two write only temporary tables. */
  prepare?: readonly Step[]
  chosen?: readonly Step[]
  checks?: readonly Check[]
  /** Either side of the rows' move, while foreign keys are deferred. */
  before?: readonly Step[]
  after?: readonly Step[]
  /** When everything is in place. */
  last?: readonly Step[]
}

export const STAYS: Fate = {}
export const WITH_SITE: Fate = { rows: AT_SITE }

export function staying(...tables: string[]): TransferPart {
  return { tables: Object.fromEntries(tables.map((table) => [table, STAYS])) }
}

/** How much of the old owner's name goes in brackets after a name that is taken. */
export const ORIGIN_LENGTH = 60

/** For `matches`: `held` has this row's name, or the one that its copy was given when another site brought it. */
export function isHeldAlike(table: string, name: string, alike: readonly string[]): string {
  const origin = `(select left(name, ${ORIGIN_LENGTH}) from client where client_id = ${OLD_OWNER})`
  const [held, own] = [`lower(held.${name})`, `${table}.${name}`]
  return [
    `(${held} = lower(${own}) or starts_with(${held}, lower(${own} || ' (' || ${origin})))`,
    ...alike.map((column) => `held.${column} is not distinct from ${table}.${column}`),
  ].join(' and ')
}

/** A record of the whole client, which the new owner is given unless it has one of that name that is also `alike`. */
export function sharedRecord(table: string, fate: Fate & { alike?: readonly string[] }): Fate {
  const { alike = [], ...own } = fate
  return {
    key: `${table}_id`,
    copiedIf: 'true',
    listedBy: 'name',
    renames: { column: 'name' },
    ...own,
    matches: `${isHeldAlike(table, 'name', alike)} and ${own.matches ?? 'true'}`,
  }
}

/** Blocks the transfer where the new owner has a row with the same value, which nobody can change from a desk. */
export function taken(table: string, column: string, words: Pick<Check, 'title' | 'outcome'>): Check {
  return {
    kind: 'blocks',
    ...words,
    query: `
      select concat_ws(': ', nullif(name, ${column}::text), ${column}) as name from ${table}
      where ${goes(`${table}_id`)} and ${column} in (select ${column} from ${table} where client_id = ${NEW_OWNER})`,
  }
}
