import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Disk } from '#agent/storage/disk.ts'
import { Journal } from '#agent/storage/journal.ts'
import { type DeviceEvent, MAX_EVENTS_IN_BATCH } from '#contracts/agent-events.ts'
import type { Door } from '#contracts/hardware.ts'
import { readConfig } from '#platform/config.ts'
import type { Database } from '#platform/database/database.ts'
import { openDatabase } from '#platform/database/open-database.ts'
import { createLog } from '#platform/log.ts'
import { startServer } from '#server/start-server.ts'
import { AgentProcess, surroundings } from '#testing/agents.ts'
import type { Api } from '#testing/api.ts'
import { type DatabaseKind, scratchFolder } from '#testing/databases.ts'
import { newKeycode } from '#testing/records.ts'
import { buildEstate, type Estate, type Resident, untilInStep, withServer } from './agent-estate.ts'
import { atLeast, atMost, type Benchmark, millisecondsTaken, type Result } from './benchmark.ts'
import { addTriggers } from './ingest-triggers.ts'

const AGENT_COUNT = 2
const EVENTS_IN_JOURNAL = 50_000
const EVENT_COUNT = AGENT_COUNT * EVENTS_IN_JOURNAL
const FOB_COUNT = 10_000
/** Of the backlog, at the moment when all of it has been acknowledged. */
const MOST_LAG = 0.25
/** These keep pace with a backlog. */
const URGENT = ['alarms', 'alerts']
/** These follow it. The reports' monthly counts wait longer still. */
const FOLLOWING = ['read-hours', 'roll-call', 'rollup', 'suspected-copies']

const COLUMNS = `client_id, site_id, event_type, date_time, device_time, received_at, clock_wrong, time_zone,
  controller_id, controller_name, door_id, door_name, area_name, direction, fob_id, person_id, granted, reason,
  waived, alarm_priority, command_id, details`

/** Agent processes come back with full journals, to a client with 50 triggers. The baseline writes the very rows that they left. */
export const benchmark: Benchmark = {
  usesDatabase: true,
  run: async (database) => measureIngest(await buildIngestEstate(database)),
}

export function buildIngestEstate(database: DatabaseKind): Promise<Estate> {
  return buildEstate(database, { fobCount: FOB_COUNT, gatewayCount: AGENT_COUNT, staffCount: 0 })
}

/** Whatever else the client has when its agents come back. */
type Prepare = (api: Api) => Promise<unknown>

export async function measureIngest(estate: Estate, prepare?: Prepare): Promise<Result[]> {
  const ingestMs = await timeIngest(estate, prepare)
  const lags = await withNoServer(estate, readLags)
  const catchUp = {
    name: 'ingest, the other consumers catch up',
    unit: 'ms',
    value: await timeCatchUp(estate),
  }
  const rate = (ms: number): number => (EVENT_COUNT * 1000) / ms
  const baseline = rate(await withNoServer(estate, timeBareInserts))
  return [
    atLeast(0.7, { name: 'ingest', unit: 'events/s', value: rate(ingestMs), baseline }),
    ...lags,
    atMost(1, { ...catchUp, baseline: ingestMs }),
  ]
}

async function withNoServer<T>({ settings }: Estate, run: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDatabase(readConfig(settings), createLog('error'), console.error)
  return run(database).finally(() => database.close())
}

/** From the start of a new server, which includes its starting up. */
async function timeCatchUp({ settings }: Estate): Promise<number> {
  const config = readConfig({ ...settings, PORT: '0', LINTEL_LOG_LEVEL: 'error' })
  const started = performance.now()
  const { database, stop } = await startServer(config, { manualJobs: true, onFatal: console.error })
  try {
    const last = await database.query<{ id: string }>('select max(event_id) as id from event where granted')
    const taken = 'select from event_cursor where consumer = any($1) and event_id >= $2'
    while ((await database.query(taken, [FOLLOWING, last.rows[0]?.id])).rows.length < FOLLOWING.length)
      await sleep(50)
    return performance.now() - started
  } finally {
    await stop()
  }
}

/** From the first agent's connecting until the last has noted its last acknowledgement. */
function timeIngest(estate: Estate, prepare?: Prepare): Promise<number> {
  const { gateways, residents } = estate
  return withServer(estate, async (api, processes) => {
    await addTriggers(api, estate)
    await prepare?.(api)
    const filled: { folder: string; journalId: string }[] = []
    for (const { code, doors } of gateways) {
      const folder = scratchFolder()
      const enrolling = new AgentProcess(api.url, folder, code)
      await untilInStep(api, doors).finally(() => enrolling.stop())
      filled.push({ folder, journalId: await fillJournal(folder, doors, residents) })
    }

    const agents = filled.map(({ folder }) => new AgentProcess(api.url, folder))
    processes.push(...agents)
    await Promise.race(agents.map((agent) => agent.printed(/Connected/)))
    const ms = await millisecondsTaken(async () => {
      for (const { folder, journalId } of filled) {
        const path = join(folder, 'journal', `${journalId}.acknowledged`)
        while (Number(await readFile(path, 'utf8').catch(() => 0)) < EVENTS_IN_JOURNAL) await sleep(10)
      }
    })
    // The server is killed, so that its consumers' cursors stay where they were at that moment.
    await processes[0]?.stop('SIGKILL')
    return ms
  })
}

async function readLags(database: Database): Promise<Result[]> {
  if ((await database.query('select from alert_firing limit 1')).rows.length === 0)
    throw new Error('No trigger matched')
  const { rows } = await database.query<{ consumer: string; behind: number }>(
    `
    select consumer, (
      select count(*)::int from event where event.client_id = taken.client_id and event.event_id > taken.event_id
    ) as behind from event_cursor taken where consumer = any($1) order by consumer`,
    [URGENT],
  )
  return rows.map(({ consumer, behind }) =>
    atMost(MOST_LAG, {
      name: `ingest lag of ${consumer}`,
      unit: 'events',
      value: behind,
      baseline: EVENT_COUNT,
    }),
  )
}

/** A read each second by one resident after another. One in fifty is a stranger's. */
async function fillJournal(folder: string, doors: Door[], everyone: Resident[]): Promise<string> {
  const lent = surroundings({ folder })
  const journal = await Journal.open(lent, new Disk(lent))
  const residents = everyone.flatMap((resident) => {
    const door = doors.find(({ areaId }) => areaId === resident.areaId)
    return door ? [{ ...resident, door }] : []
  })
  const firstMs = Date.now() - EVENTS_IN_JOURNAL * 1000
  for (let index = 0; index < EVENTS_IN_JOURNAL; index++) {
    const resident = residents[index % residents.length]
    if (!resident) throw new Error('Nobody lives behind these doors')
    const { fobId, keycode, door } = resident
    const read: Pick<DeviceEvent, 'type' | 'reason' | 'keycode' | 'fobId'> =
      index % 50 === 0
        ? { type: 'access-refused', reason: 'unknown-credential', keycode: newKeycode() }
        : { type: 'access-granted', reason: 'granted', keycode, fobId }
    const at = new Date(firstMs + index * 1000).toISOString()
    void journal.append({
      ...read,
      at,
      controllerId: door.controllerId,
      doorId: door.doorId,
      direction: 'in',
    })
  }
  await journal.idle()
  return journal.id
}

/** Into the emptied table, in batches of the same size that are made ahead, each one statement and one commit. */
async function timeBareInserts(database: Database): Promise<number> {
  const { rows: batches } = await database.query<{ json: string; count: number }>(`
    select json_agg(jsonb_strip_nulls(to_jsonb(numbered) - 'n' - 'event_id') order by n)::text as json, count(*)::int from (
      select *, row_number() over (order by event_id) - 1 as n from event where granted is not null
    ) numbered group by n / ${MAX_EVENTS_IN_BATCH} order by n / ${MAX_EVENTS_IN_BATCH}`)
  const storedCount = batches.reduce((sum, { count }) => sum + count, 0)
  if (storedCount !== EVENT_COUNT) throw new Error(`${storedCount} events were stored, of ${EVENT_COUNT}`)

  await database.query('truncate event')
  const insert = `insert into event (${COLUMNS}) select ${COLUMNS} from json_populate_recordset(null::event, $1)`
  return millisecondsTaken(async () => {
    for (const { json } of batches) await database.query(insert, [json])
  })
}
