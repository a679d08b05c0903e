import {
  rollCallApi as api,
  musterPointApi,
  rollCallChanged,
  rollCallSiteApi,
} from '#contracts/roll-calls.ts'
import { startConsumer } from '#modules/events/index.ts'
import { reportHandlers, writeReport } from '#modules/reports/index.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { rollCall } from '#schema/roll-calls.ts'
import { checklistOf } from './checklist.ts'
import { presenceFollower } from './follow-events.ts'
import { readMusterPoint, setMusterPoint } from './muster-points.ts'
import { personalData } from './personal-data.ts'
import { listRollCalls, readRollCall } from './read-roll-calls.ts'
import { recordOf } from './record-file.ts'
import { rollCallReport } from './report.ts'
import { auditRollCall, beginRollCall, endRollCall } from './run-roll-call.ts'
import { listSites, readSite } from './sites.ts'
import { addEntry, tick, untick } from './tick-off.ts'
import { transfer } from './transfer.ts'

export const rollCallManifest: Manifest = {
  name: 'roll-call',
  personalData,
  expiring: [{ kind: 'events', table: rollCall, at: rollCall.endedAt, what: 'Roll calls' }],
  transfer,
  handlers: [
    ...reportHandlers(rollCallReport),
    handle(rollCallSiteApi.list, listSites),
    handle(rollCallSiteApi.get, readSite),
    handle(api.list, listRollCalls),
    handle(api.get, readRollCall),
    handle(api.begin, async (context, input) =>
      readRollCall(context, await beginRollCall(context, input, context.actor.displayName)),
    ),
    handle(api.tick, (context, key) => tick(context, key, context.actor.displayName)),
    handle(api.untick, untick),
    handle(api.add, (context, input) => addEntry(context, input, context.actor.displayName)),
    handle(api.end, async (context, input) =>
      readRollCall(context, await endRollCall(context, input, context.actor.displayName)),
    ),
    handleWaiting(api.checklist, async ({ transaction }, key) => {
      const { rollCall, now } = await transaction(async (work) => {
        const found = await readRollCall(work, key)
        auditRollCall(work, found, 'export')
        return { rollCall: found, now: work.now }
      })
      return checklistOf(rollCall, now)
    }),
    handleWaiting(api.record, async (reader, input) =>
      writeReport(
        recordOf(await reader.transaction((work) => readRollCall(work, input))),
        input.format,
        reader,
      ),
    ),
    handle(musterPointApi.get, readMusterPoint),
    handle(musterPointApi.set, setMusterPoint),
  ],
  feeds: [rollCallChanged],
  start: (platform) => startConsumer(platform, presenceFollower),
}
