import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { freshDatabase } from '#testing/databases.ts'
import { openEmbeddedDatabase } from './open-embedded.ts'
import { tendEmbeddedDatabase } from './upkeep.ts'

describe('the embedded database', () => {
  const syncCount = new Int32Array(new SharedArrayBuffer(4))
  let database, dataFolder

  beforeAll(async () => {
    dataFolder = (await freshDatabase('embedded')).LINTEL_DATA
    database = await openEmbeddedDatabase({ dataFolder, syncCount, onFatal: console.error })
  })
  afterAll(() => database.close())

  it('syncs to disk for every commit, and not for a read', async () => {
    await database.query('create table synced (n int)')
    const atStart = Atomics.load(syncCount, 0)
    for (let n = 0; n < 20; n++) await database.query('insert into synced values ($1)', [n])
    const afterWrites = Atomics.load(syncCount, 0)
    await database.query('select 1')

    expect(afterWrites - atStart).toBeGreaterThanOrEqual(20)
    expect(Atomics.load(syncCount, 0)).toBe(afterWrites)
  })

  it('cannot be opened twice', async () => {
    await expect(openEmbeddedDatabase({ dataFolder, onFatal: console.error })).rejects.toThrow(
      'Another Lintel is using',
    )
  })

  it('goes on after any number of failed statements', async () => {
    for (let n = 0; n < 3000; n++)
      await expect(database.query('select 1 / $1::int', [0])).rejects.toThrow('division by zero')
    expect((await database.query('select 2 as n')).rows).toEqual([{ n: 2 }])
  })

  // In a process of its own: with the large heap that other tests leave here, V8 lets garbage pile up.
  it('keeps none of the rows that it has sent', async () => {
    const { LINTEL_DATA } = await freshDatabase('embedded')
    const args = ['--import=tsx', 'src/testing/embedded-memory.ts', LINTEL_DATA]
    const { stdout } = await promisify(execFile)(process.execPath, args)
    expect(Number.parseInt(stdout, 10)).toBeLessThan(300e6)
  })

  it('vacuums a table that has churned, so that it stops growing, and checkpoints', async () => {
    const valueOf = async (query) => Object.values((await database.query(query)).rows[0])[0]
    const checkpoint = () => valueOf('select checkpoint_lsn from pg_control_checkpoint()')
    await database.query('create table churned as select n from generate_series(1, 5000) n')
    const firstCheckpoint = await checkpoint()

    const sizes = []
    for (let round = 0; round < 6; round++) {
      await database.query('update churned set n = n + 1')
      expect(await tendEmbeddedDatabase(database)).toContain('churned')
      sizes.push(Number(await valueOf(`select pg_relation_size('churned')`)))
    }
    expect(sizes.at(-1)).toBeLessThanOrEqual(sizes[0] * 1.1)
    expect(await tendEmbeddedDatabase(database)).not.toContain('churned')
    expect(await checkpoint()).not.toBe(firstCheckpoint)
  })

  it("gives a purged partition's space back once it is empty, and loses no row that is left", async () => {
    await database.query(`
      create table aged (month int, n int) partition by list (month);
      create table aged_1 partition of aged for values in (1);
      create table aged_2 partition of aged for values in (2);
      insert into aged select month, n from generate_series(1, 2) month, generate_series(1, 5000) n`)
    await tendEmbeddedDatabase(database)
    await database.query('delete from aged where month = 1 or n > 1')
    await tendEmbeddedDatabase(database)
    const { rows } = await database.query(
      `select month, n, pg_relation_size('aged_1')::int as "firstSize" from aged`,
    )
    expect(rows).toEqual([{ month: 2, n: 1, firstSize: 0 }])
  })
})
