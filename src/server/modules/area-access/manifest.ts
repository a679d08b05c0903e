import { reportHandlers } from '#modules/reports/index.ts'
import type { Manifest } from '#platform/platform.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { personalData } from './personal-data.ts'
import { areaAccessReport } from './report.ts'

export const areaAccessManifest: Manifest = {
  name: 'area-access',
  personalData,
  transfer: staying('access_version', 'list_delay'),
  handlers: reportHandlers(areaAccessReport),
}
