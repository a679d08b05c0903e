import { scheduledReportApi as api } from '#contracts/scheduled-reports.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { exportHandlers } from './exports.ts'
import { personalData } from './personal-data.ts'
import { previewSchedule } from './preview.ts'
import { listRuns } from './read-runs.ts'
import { listSchedules, readSchedule, scheduledReportSource } from './read-schedules.ts'
import { runNow } from './run-now.ts'
import { purgeRuns, startRunner } from './runner.ts'
import { transfer } from './transfer.ts'
import { createSchedule, schedules, takeOver, updateSchedule } from './write-schedules.ts'

export const scheduledReportsManifest: Manifest = {
  name: 'scheduled-reports',
  personalData,
  transfer,
  handlers: [
    ...exportHandlers,
    handle(api.list, listSchedules),
    handle(api.get, readSchedule),
    handleWaiting(api.create, async (waiting, input) => {
      const key = await createSchedule(waiting, input)
      return waiting.transaction((context) => readSchedule(context, key))
    }),
    handleWaiting(api.update, async (waiting, input) => {
      await updateSchedule(waiting, input)
      return waiting.transaction((context) => readSchedule(context, input))
    }),
    handleWaiting(api.takeOver, async (waiting, key) => {
      await takeOver(waiting, key)
      return waiting.transaction((context) => readSchedule(context, key))
    }),
    handle(api.usage, (context, { scheduledReportId }) => schedules.usage(context, scheduledReportId)),
    handle(api.remove, async (context, { scheduledReportId }) =>
      schedules.remove(context, await schedules.lock(context, scheduledReportId)),
    ),
    handleWaiting(api.preview, previewSchedule),
    handle(api.run, runNow),
    handleWaiting(api.runs, listRuns),
  ],
  jobs: [purgeRuns],
  searchSources: [scheduledReportSource],
  start: async (platform) => startRunner(platform),
}
