import { sql } from 'drizzle-orm'
import { textArray } from '#platform/database/columns.ts'
import { type ClientWork, isLimited, type Scope } from '#platform/database/work.ts'
import { forbidden, Invalid } from '#platform/errors.ts'

export const LISTED_TWICE = 'It is in the list twice'
/** Whose it is stays unsaid. */
export const UDN_IN_USE = 'UDN is already registered. If it is yours, ask whoever supplied it to transfer it'

export function requireWholeClient(scope: Scope): void {
  if (isLimited(scope)) throw forbidden('The stockroom belongs to the whole client, so you cannot change it')
}

/** Those that any client has, on hardware or on a fob. Nobody else can register the rest before this commits. */
export async function udnsInUse({ db }: ClientWork, udns: readonly string[]): Promise<Set<string>> {
  const { rows } = await db.execute<{ udn: string }>(sql`select udns_in_use(${textArray(udns)}) as udn`)
  return new Set(rows.map(({ udn }) => udn))
}

/** Those that the provider has marked as returned or scrapped, with which. */
export async function udnsOutOfUse(
  { db }: ClientWork,
  udns: readonly string[],
): Promise<Map<string, string>> {
  const { rows } = await db.execute<{ udn: string; status: string }>(
    sql`select * from udns_out_of_use(${textArray(udns)})`,
  )
  return new Map(rows.map(({ udn, status }) => [udn, status]))
}

/** Tells whether it has been given a value before. */
export function repeatFinder(): (value: string) => boolean {
  const seen = new Set<string>()
  return (value) => seen.size === seen.add(value).size
}

/** Refuses the whole list if any item has a problem, with each one's under its place in the list. */
export function requireAll(property: string, problems: readonly (string | null)[], headline?: string): void {
  const refusals = problems.flatMap((message, index) =>
    message ? { property: `${property}.${index}`, message } : [],
  )
  if (refusals.length > 0)
    throw new Invalid([...(headline ? [{ property, message: headline }] : []), ...refusals])
}
