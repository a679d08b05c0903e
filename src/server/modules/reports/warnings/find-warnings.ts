import type { ReportWarning } from '#contracts/reports.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { controllerWarnings } from './controllers.ts'
import type { Coverage } from './coverage.ts'
import { mishapWarnings } from './mishaps.ts'
import { purgeWarnings } from './purged.ts'

const NAMED_OF_EACH_KIND = 5
const FURTHER = {
  offline: 'of controllers that are offline or catching up',
  'missing-events': 'of missing events',
  'wrong-clock': 'of wrong clocks',
} as const

/** Why the events of a period may not be all that happened. Each names the device and the time. */
export async function findWarnings(work: ClientWork, coverage: Coverage): Promise<ReportWarning[]> {
  const all = [...(await controllerWarnings(work, coverage)), ...(await mishapWarnings(work, coverage))]
  const ofDevices = (Object.keys(FURTHER) as (keyof typeof FURTHER)[]).flatMap((kind) => {
    const found = all.filter((it) => it.kind === kind)
    if (found.length <= NAMED_OF_EACH_KIND + 1) return found
    const message = `There are ${found.length - NAMED_OF_EACH_KIND} more warnings ${FURTHER[kind]}. Choose one site to see fewer.`
    return [...found.slice(0, NAMED_OF_EACH_KIND), { kind, message }]
  })
  return [...(await purgeWarnings(work, coverage)), ...ofDevices]
}
