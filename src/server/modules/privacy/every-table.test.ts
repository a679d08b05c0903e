import { sql } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { sharedServer } from '#testing/server.ts'
import { readShapes, statedTables } from './tables.ts'

test('each table says once, in its manifest, what it holds on a person', async () => {
  const { platform } = await sharedServer()
  const { rows } = await platform.transactions.readAcrossClients('test', (db) =>
    db.execute(sql`
      select relname from pg_class
      where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition`),
  )
  const inOrder = (names) => names.toSorted((a, b) => a.localeCompare(b))
  expect(inOrder(statedTables(platform).map(({ name }) => name))).toEqual(
    inOrder(rows.map(({ relname }) => relname)),
  )
})

test('a table that names a person says which of its rows an erasure reaches', async () => {
  const { platform } = await sharedServer()
  const shapes = await platform.transactions.readAcrossClients('test', readShapes)
  const naming = shapes.filter(({ columns }) =>
    columns.some(({ name }) => /^(person_ids?|holder_id)$/.test(name)),
  )
  const reached = statedTables(platform)
    .filter((it) => it.rows || it.traces || it.erase)
    .map(({ name }) => name)
  expect(naming.map(({ name }) => name).filter((name) => !reached.includes(name))).toEqual(['erasure'])
})
