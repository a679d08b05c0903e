import { Button, Group } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { CheckCircle } from 'react-bootstrap-icons'
import { type FobDifference, restoreApi } from '#contracts/recovery.ts'
import type { Effect } from '#domain/access/compare-lists.ts'
import { isBlocked } from '#domain/access/rules.ts'
import { notifyFailure } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail, Mono, Muted } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { Place, Sentences } from './lines.tsx'

const MOST_NAMED = 2

const WORDS: Record<Effect, { title: string; description: string; none: string }> = {
  regain: {
    title: 'Fobs that would regain access',
    description:
      'Each was stolen, lost, moved out or changed since the backup. Ask its client which, and block those that must not work.',
    none: 'No fob would regain access',
  },
  lose: {
    title: 'Fobs that would lose access',
    description:
      'Each was added or given more since the backup. Send its client the export, to put it back before you release the lists.',
    none: 'No fob would lose access',
  },
  alter: {
    title: 'Fobs that would change in other ways',
    description: 'They would open the same doors.',
    none: 'No fob would change',
  },
}

function Fob({ row: { fobName, identifier, personName } }: { row: FobDifference }): ReactNode {
  const name = fobName ?? identifier
  return (
    <>
      {name === null ? 'A PIN' : name === identifier ? <Mono>{name}</Mono> : name}
      <Detail>{fobName === null ? 'Not in the backup' : (personName ?? 'No holder')}</Detail>
    </>
  )
}

function Decision({ row: { fobId, fobName, status, settled } }: { row: FobDifference }): ReactNode {
  const block = useMutation({
    mutationFn: (as: 'stolen' | 'lost') => call(restoreApi.blockFob, { fobId, status: as }),
    onSuccess: refreshAll,
    onError: (error) => notifyFailure('It was not blocked', error),
  })
  if (settled === 'added-again') return <StatusBadge tone="good">Added again</StatusBadge>
  if (settled)
    return (
      <StatusBadge tone="good">
        {status && isBlocked(status) ? `Marked ${status}` : 'Taken off the doors'}
      </StatusBadge>
    )
  if (status === null) return <Muted>Not added again</Muted>
  if (isBlocked(status)) return <Muted>Was {status} at the backup</Muted>
  return (
    <Group gap={6} wrap="nowrap">
      {(['stolen', 'lost'] as const).map((as) => (
        <Button
          key={as}
          size="compact-sm"
          variant="default"
          aria-label={`Mark ${as}: ${fobName}`}
          loading={block.isPending && block.variables === as}
          onClick={() => block.mutate(as)}
        >
          Mark {as}
        </Button>
      ))}
    </Group>
  )
}

export function FobsSection({ effect }: { effect: Effect }): ReactNode {
  const { title, description, none } = WORDS[effect]
  return (
    <Section title={title} description={description} flush>
      <DataTable
        label={title}
        name={effect}
        endpoint={restoreApi.fobs}
        fixed={{ effect }}
        exportable
        defaultSort="place"
        searchLabel="Search client, site, fob, holder"
        rowKey={(row) => row.key}
        columns={[
          { title: 'Fob', cell: (row) => <Fob row={row} /> },
          { title: 'Site', sort: 'place', cell: (row) => <Place {...row} /> },
          {
            title: 'Why',
            cell: ({ changes, controllerNames: names }) => (
              <>
                <Sentences of={changes} />
                <Detail>
                  {names.length > MOST_NAMED ? countOf(names.length, 'controller') : names.join(', ')}
                </Detail>
              </>
            ),
          },
          { title: 'Decision', tight: true, cell: (row) => <Decision row={row} /> },
        ]}
        empty={
          <EmptyState icon={CheckCircle} title={none}>
            That is true of the controllers that have reported a list.
          </EmptyState>
        }
      />
    </Section>
  )
}
