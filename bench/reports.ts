import { areaAccessApi } from '#contracts/area-access.ts'
import { attendanceReportApi } from '#contracts/attendance.ts'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import { MAX_EXPORT_ROWS } from '#contracts/core/exports.ts'
import { requestFor } from '#contracts/core/request.ts'
import * as fobReports from '#contracts/fob-reports.ts'
import { MAX_PDF_ROWS, REPORT_FORMATS } from '#contracts/reports.ts'
import { rollCallReportApi } from '#contracts/roll-calls.ts'
import { DEFAULT_TIME_ZONE, localDateTimeAt } from '#domain/time/time-zones.ts'
import { DAY_MS } from '#platform/clock.ts'
import { AgentProcess } from '#testing/agents.ts'
import { Api } from '#testing/api.ts'
import { type DatabaseKind, scratchFolder } from '#testing/databases.ts'
import { startTestServer } from '#testing/server.ts'
import { buildEstate, type Estate, untilInStep, withServer } from './agent-estate.ts'
import { atMost, type Benchmark, type Result } from './benchmark.ts'
import { megabytesAdded, megabytesHeld } from './memory.ts'
import { addHistory, DAYS, READS_A_DAY } from './reports-history.ts'
import { againstPlainQuery, CONTESTS } from './reports-plain.ts'
import { REVOCABLE, revokeDuring, type Tasks } from './revoke-during.ts'

const EVENTS: Record<DatabaseKind, number> = { embedded: 1_000_000, server: 10_000_000 }
const EXPORTED_EVENTS = 1_000_000
const MEMORY_LIMIT_MB = 200

export const benchmark: Benchmark = {
  usesDatabase: true,
  run: (database) => measure(database, EVENTS[database]),
}

export async function measure(database: DatabaseKind, count: number): Promise<Result[]> {
  const fobCount = Math.ceil(count / DAYS / READS_A_DAY)
  const estate = await buildEstate(database, { fobCount, gatewayCount: 1, staffCount: REVOCABLE })
  const results: Result[] = []
  const server = await startTestServer(estate.settings)
  try {
    const inClient = await addHistory(server, estate, count)
    for (const contest of CONTESTS)
      results.push(await againstPlainQuery(new Api(server.url, estate.token), inClient, contest))
  } finally {
    await server.stop()
  }

  /** The period that begins with about so many events to go. */
  const latest = (events: number): object => {
    const days = Math.min(events / count, 1.01) * DAYS
    return { from: localDateTimeAt(Date.now() - days * DAY_MS, DEFAULT_TIME_ZONE) }
  }
  return withServer(estate, async (api, processes) => {
    const exportAll = async (): Promise<void> => {
      const lines = await receive(api, fobReports.eventReportApi.file, latest(1.01 * EXPORTED_EVENTS))
      if (lines <= Math.min(count, EXPORTED_EVENTS)) throw new Error(`The export held only ${lines} lines`)
    }
    const [value = Number.NaN] = await megabytesAdded(
      [() => megabytesHeld(processes[0]?.child.pid)],
      exportAll,
    )
    results.push(
      atMost(1, {
        name: 'reports, memory added by exporting 1 million events',
        unit: 'MB',
        value,
        baseline: MEMORY_LIMIT_MB,
      }),
    )
    if (database === 'server') return results

    const { code, doors = [] } = estate.gateways[0] ?? {}
    processes.push(new AgentProcess(api.url, scratchFolder(), code))
    await untilInStep(api, doors)
    const tasks = { ...everyReport(api, estate, latest), 'a CSV file of 1 million events': exportAll }
    return [...results, ...(await revokeDuring('reports', api, estate, tasks))]
  })
}

/** Takes a reply as it comes, holding none of it. Returns how many lines it had. */
async function receive({ url, token }: Api, endpoint: Endpoint, input: object): Promise<number> {
  const response = await fetch(url + requestFor(endpoint, input).url, {
    headers: { authorization: `Bearer ${token}` },
  })
  if (!response.ok || !response.body)
    throw new Error(`${endpoint.path} gave ${response.status} ${await response.text()}`)
  let lines = 0
  for await (const bytes of response.body as AsyncIterable<Uint8Array>)
    for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) lines++
  return lines
}

/** Each report's page and files. Those of events are nearly as long as their formats allow. */
function everyReport(api: Api, { gateways }: Estate, latest: (events: number) => object): Tasks {
  const reports = [
    [fobReports.expiredReportApi, {}],
    [fobReports.unusedReportApi, {}],
    [fobReports.absconsionReportApi, { hours: 1 }],
    [fobReports.excessiveReportApi, { period: 'last-30-days', threshold: 0 }],
    [fobReports.lastEventReportApi, {}],
    [areaAccessApi, { doorId: gateways[0]?.doors[0]?.doorId }],
    [attendanceReportApi, {}],
    [rollCallReportApi, {}],
  ] as const
  const { list, file } = fobReports.eventReportApi
  const tasks: Tasks = {}
  for (const [report, filters] of reports) {
    tasks[report.type] = async () => {
      await receive(api, report.list, filters)
      for (const format of REPORT_FORMATS) await receive(api, report.file, { ...filters, format })
    }
  }
  return {
    ...tasks,
    'the usage dashboard': () => receive(api, fobReports.usageDashboardApi, {}),
    'a search of every event': () => receive(api, list, { ...latest(EXPORTED_EVENTS), query: 'nobody' }),
    'a PDF file of events': () => receive(api, file, { ...latest(0.95 * MAX_PDF_ROWS), format: 'pdf' }),
    'a workbook of events': () => receive(api, file, { ...latest(0.95 * MAX_EXPORT_ROWS), format: 'xlsx' }),
  }
}
