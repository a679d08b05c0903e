import { attendanceApi as api } from '#contracts/attendance.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { reportHandlers } from '#modules/reports/index.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { attendanceCorrection } from '#schema/attendance.ts'
import { addPassage, ignoreRead, withdrawCorrection } from './correct.ts'
import { personalData } from './personal-data.ts'
import { listCorrections } from './read-corrections.ts'
import { attendanceReport } from './report.ts'
import { loadWorkplaces } from './workplaces.ts'

export const attendanceManifest: Manifest = {
  name: 'attendance',
  personalData,
  expiring: [
    {
      kind: 'events',
      table: attendanceCorrection,
      at: attendanceCorrection.at,
      what: 'Attendance corrections',
    },
  ],
  transfer: staying('attendance_correction'),
  handlers: [
    ...reportHandlers(attendanceReport),
    handle(api.workplaces, async (context) => {
      const datums = (await loadWorkplaces(context)).map(({ siteId: _siteId, ...workplace }) => workplace)
      return { datums, totalCount: datums.length }
    }),
    handle(api.corrections, listCorrections),
    handle(api.addPassage, (context, input) => addPassage(context, input, context.actor.displayName)),
    handle(api.ignoreRead, (context, input) => ignoreRead(context, input, context.actor.displayName)),
    handle(api.withdraw, (context, input) => withdrawCorrection(context, input, context.actor.displayName)),
    handleExport(api.corrections, listCorrections, {
      title: 'Attendance corrections',
      entity: 'attendance_correction',
      columns: {
        Name: (it) => it.name,
        Zone: (it) => it.zoneName,
        Correction: (it) => `Read ${it.direction} ${it.kind}`,
        Time: (it) => formatInstant(it.at, it.timeZone),
        Reason: (it) => it.reason,
        Made: (it) => formatInstant(it.createdAt, it.timeZone),
        'Made by': (it) => it.madeBy,
        Withdrawn: (it) => it.withdrawal && formatInstant(it.withdrawal.at, it.timeZone),
        'Withdrawn by': (it) => it.withdrawal?.by,
        'Reason for withdrawing': (it) => it.withdrawal?.reason,
      },
    }),
  ],
}
