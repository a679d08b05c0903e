import type { ReactNode } from 'react'
import { CheckCircle, Unlock } from 'react-bootstrap-icons'
import { type HeldController, type HoldState, restoreApi } from '#contracts/recovery.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail, Muted } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { Place, Sentences } from './lines.tsx'

const LABELS: Record<HoldState, string> = {
  unreported: 'Not yet reported',
  lockdown: 'Lockdown differs',
  'without-list': 'Has no list',
  differs: 'Differs',
  same: 'Same',
}

const TONES: Record<HoldState, Tone> = {
  unreported: 'neutral',
  lockdown: 'bad',
  'without-list': 'warning',
  differs: 'warning',
  same: 'good',
}

function release(
  { controllerId, controllerName, state, changes }: HeldController,
  reportCount: number,
): void {
  const isUnseen = state === 'unreported' || state === 'without-list'
  confirmThen({
    title: `Release the list of ${controllerName}?`,
    body: isUnseen ? (
      'There is no list to compare the restored one with. A fob that was stopped here since the backup will work again, and nobody will be shown which.'
    ) : (
      <Sentences of={changes.length > 0 ? changes : ['Nothing will change at its doors.']} />
    ),
    confirmLabel: 'Release',
    doneLabel: 'Released',
    danger: state !== 'same',
    run: () => call(restoreApi.releaseOne, { controllerId, reportCount }),
  })
}

export function ControllersSection({ reportCount }: { reportCount: number }): ReactNode {
  return (
    <Section title="Held controllers" flush>
      <DataTable
        label="Held controllers"
        name="controllers"
        endpoint={restoreApi.controllers}
        defaultSort="state"
        searchLabel="Search client, site, controller"
        filters={<ChoiceFilter name="state" label="State" options={LABELS} />}
        rowKey={(row) => row.controllerId}
        rowMenu={(row) => ({
          name: row.controllerName,
          actions: [{ label: 'Release its list', icon: Unlock, run: () => release(row, reportCount) }],
        })}
        columns={[
          { title: 'Controller', cell: (row) => row.controllerName },
          { title: 'Site', sort: 'place', cell: (row) => <Place {...row} /> },
          {
            title: 'State',
            sort: 'state',
            tight: true,
            cell: ({ state, online, reportedAt }) => (
              <>
                <StatusBadge tone={TONES[state]}>{LABELS[state]}</StatusBadge>
                <Detail>
                  {reportedAt ? `Reported ${formatInstant(reportedAt)}` : online ? 'Online' : 'Offline'}
                </Detail>
              </>
            ),
          },
          {
            title: 'If it is released',
            cell: ({ changes }) =>
              changes.length > 0 ? <Sentences of={changes} /> : <Muted>Nothing would change</Muted>,
          },
        ]}
        empty={
          <EmptyState icon={CheckCircle} title="No controller is held">
            Changes reach every door as usual.
          </EmptyState>
        }
      />
    </Section>
  )
}
