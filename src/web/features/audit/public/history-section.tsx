import type { ReactNode } from 'react'
import { ClockHistory } from 'react-bootstrap-icons'
import { auditApi } from '#contracts/audit.ts'
import { describeAction } from '#contracts/audit-labels.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { Changes } from '../changes.tsx'

/** Who changed a record, and how. Give `clientId` where the record need not be in the browsing client. */
export function HistorySection({ recordId, clientId }: { recordId: string; clientId?: string }): ReactNode {
  const { workingClientId } = useCurrentUser()
  if (!useCan()('AUDIT_READ')) return null
  return (
    <Section title="History" flush>
      <DataTable
        name="history"
        label="History"
        endpoint={auditApi.listOfClient}
        fixed={{ recordId, clientId: clientId ?? workingClientId }}
        defaultSort="-at"
        searchLabel="Search the history"
        rowKey={(entry) => entry.auditEntryId}
        columns={[
          { title: 'When', sort: 'at', tight: true, cell: (entry) => formatInstant(entry.at) },
          { title: 'Who', cell: (entry) => entry.actorName },
          { title: 'What', cell: (entry) => describeAction(entry.action) },
          { title: 'Details', cell: (entry) => entry.changes.length > 0 && <Changes {...entry} /> },
        ]}
        empty={<EmptyState icon={ClockHistory} title="No changes that you can see" />}
      />
    </Section>
  )
}
