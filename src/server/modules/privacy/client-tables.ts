import { type SQL, sql } from 'drizzle-orm'
import type { Permission } from '#contracts/permissions.ts'
import type { Platform } from '#platform/platform.ts'
import type { PersonalTable } from '#platform/records/personal-part.ts'
import { type Shape, statedTables } from './tables.ts'

// What a whole client's export holds. Tables and columns come from the database, so a new one joins unasked.

const SECRET_NAME =
  /(^|_)(hash|sealed|seal|digest|secret|salt|proof|wrapped|seed)(_|$)|(^|_)(password|token|key|pin)$/
const CANNOT_HOLD_A_SECRET = /^(boolean|uuid|timestamp)/
/** What Lintel's tokens, hashes and encrypted values look like, whatever their column or key is called. */
const SECRET_VALUE = /"(?:\$argon2[^"]*|[\da-f]{64}|(?=[^"]*[A-Z])(?=[^"]*[a-z])[\w+/-]{40,}={0,2})"(?!:)/g

export interface ExportedTable extends Shape {
  where: SQL
  documents: readonly string[]
}

function isPlain({ name, type }: Shape['columns'][number]): boolean {
  if (type === 'bytea' || name === 'search_text') return false
  return CANNOT_HOLD_A_SECRET.test(type) || !SECRET_NAME.test(name)
}

/** For rows as JSON text. */
export function withoutSecrets(json: string): string {
  return json.replace(SECRET_VALUE, '"[withheld]"')
}

export function chooseTables(
  platform: Pick<Platform, 'manifests'>,
  shapes: readonly Shape[],
  { clientId, permissions }: { clientId: string; permissions: ReadonlySet<Permission> },
): { tables: ExportedTable[]; leftOut: string[] } {
  const stated = new Map<string, PersonalTable>(statedTables(platform).map((table) => [table.name, table]))
  // A table that nobody has classified is only for someone who may read all the others.
  const unstated: PersonalTable = { readWith: [...stated.values()].flatMap(({ readWith }) => readWith ?? []) }
  const tables: ExportedTable[] = []
  const leftOut: string[] = []
  for (const shape of shapes) {
    const table = stated.get(shape.name) ?? unstated
    if (!shape.isOpen || table.readWith === null) continue
    if ([table.readWith].flat().every((permission) => permissions.has(permission))) {
      const where = sql`client_id = ${clientId} and ${table.readable?.(permissions) ?? sql`true`}`
      tables.push({
        ...shape,
        columns: shape.columns.filter(isPlain),
        where,
        documents: table.documents ?? [],
      })
    } else leftOut.push(shape.name)
  }
  return { tables, leftOut }
}
