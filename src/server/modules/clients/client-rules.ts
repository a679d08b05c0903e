import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRows } from '#platform/records/references.ts'
import { feature } from '#schema/features.ts'
import type { ClientRow } from './client-store.ts'

type Report = Partial<Pick<ClientRow, 'offlineCommsReportEmail' | 'offlineCommsReportFrequency'>>

export function checkReport({ offlineCommsReportEmail, offlineCommsReportFrequency = 'none' }: Report): void {
  if (offlineCommsReportFrequency !== 'none' && !offlineCommsReportEmail) {
    throw invalid('offlineCommsReportEmail', 'Offline comms report e-mail is required')
  }
}

export async function checkFeatures(work: ClientWork, featureIds: readonly string[] = []): Promise<void> {
  const rowOf = await referencedRows(work, feature, featureIds)
  for (const featureId of featureIds) rowOf(featureId, 'featureIds')
}
