import { and, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { stockroomApi } from '#contracts/stockroom.ts'
import { tidyHex } from '#domain/identifiers/keycode.ts'
import { isAnyTextOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { AVAILABLE } from './fit-hardware.ts'

type Available = OutputOf<typeof stockroomApi.available>

const OFFERED = 30

export async function listAvailable(
  { db }: ClientWork,
  { query = '', types }: ParsedInputOf<typeof stockroomApi.available>,
): Promise<Available> {
  const where = and(sql`strpos(udn, ${tidyHex(query)}) > 0`, types && isAnyTextOf(sql`type`, types))
  const { rows } = await db.execute<Available['datums'][number]>(
    sql`select * from ${AVAILABLE} where ${where} order by "isInstallers", udn limit ${OFFERED}`,
  )
  return { datums: rows, totalCount: rows.length < OFFERED ? rows.length : await db.$count(AVAILABLE, where) }
}
