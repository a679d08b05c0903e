import { strictEqual } from 'node:assert'
import { bulkApi } from '#contracts/bulk.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { readConfig } from '#platform/config.ts'
import { openDatabase } from '#platform/database/open-database.ts'
import { createLog } from '#platform/log.ts'
import { type Estate, untilInStep } from './agent-estate.ts'
import { atMost, type Benchmark, millisecondsTaken } from './benchmark.ts'
import { FEW, MANY, type Trial, tryOnEstate } from './bulk-estate.ts'
import { responsiveness } from './bystander.ts'

/** What the activation wrote: its rows, their audit entries, and each controller's entry for each fob. */
const WRITTEN = {
  activation: 'group_id is not null',
  audit_entry: "action = 'activate'",
  access_entry: 'true',
}

const timeActivation: Trial = async (api, request, { gateways }) => {
  const doors = gateways.flatMap((gateway) => gateway.doors)
  const ms = await millisecondsTaken(async () => {
    await api.call(bulkApi.activateFobs, request)
    await untilInStep(api, doors)
  })
  for (const { controllerId } of doors) {
    const { fobCount, pendingCount } = await api.call(fleetApi.controllerSync, { controllerId })
    strictEqual(fobCount - pendingCount, request.fobIds.length)
  }
  return ms
}

/** Takes those rows out, and times putting them back in one transaction, from copies that are already in the database. */
async function timeBareSql({ settings }: Estate): Promise<number> {
  const config = readConfig({ ...settings, LINTEL_LOG_LEVEL: 'warn' })
  const database = await openDatabase(config, createLog(config.logLevel), console.error)
  try {
    for (const [table, which] of Object.entries(WRITTEN)) {
      await database.query(`create table copy_of_${table} as select * from ${table} where ${which}`)
      await database.query(`delete from ${table} where ${which}`)
      await database.query(`vacuum analyze ${table}`)
    }
    const inserts = Object.keys(WRITTEN).map(
      (table) => `insert into ${table} overriding system value select * from copy_of_${table}`,
    )
    return await millisecondsTaken(() => database.query(inserts.join('; ')))
  } finally {
    await database.close()
  }
}

export const benchmark: Benchmark = {
  usesDatabase: true,
  async run(database) {
    const few = await tryOnEstate(database, FEW, timeActivation)
    const many = await tryOnEstate(database, MANY, timeActivation)
    const bare = await timeBareSql(many.estate)
    return [
      atMost(12, { name: 'bulk, 10,000 fobs against 1,000', unit: 'ms', value: many.ms, baseline: few.ms }),
      atMost(5, { name: 'bulk, against bare SQL', unit: 'ms', value: many.ms, baseline: bare }),
      ...responsiveness('bulk', many.waits),
    ]
  },
}
