import type { ReactNode } from 'react'
import type { Instance } from '#contracts/system-health.ts'
import { Detail } from '#kit/page/facts.tsx'
import { formatSize } from '#kit/page/file-facts.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { FiguresTable } from './figures-table.tsx'

function describe({ version, startedAt, isThisOne, isHost }: Instance): string {
  return [
    `Release ${version}, started ${formatInstant(startedAt)}.`,
    isThisOne && 'It drew this page.',
    isHost && 'It runs the virtual doors.',
  ]
    .filter(Boolean)
    .join(' ')
}

function Size({ bytes }: { bytes: number }): ReactNode {
  return <span style={{ whiteSpace: 'nowrap' }}>{formatSize(bytes)}</span>
}

export function InstancesSection({ instances }: { instances: readonly Instance[] }): ReactNode {
  return (
    <Section title="Instances" description="One that has been silent for 20 seconds is dropped." flush>
      <FiguresTable
        label="Instances"
        minWidth={900}
        rows={instances}
        rowKey={(it) => it.runId}
        columns={{
          Instance: (it) => (
            <>
              {it.name} {it.isDraining && <StatusBadge tone="info">Stopping</StatusBadge>}
              <Detail>{describe(it)}</Detail>
            </>
          ),
          Agents: (it) => formatNumber(it.agentCount),
          Browsers: (it) => formatNumber(it.hubCount),
          Connections: ({ pool }) => (
            <>
              {pool.busy} of {pool.size} busy
              {pool.waiting > 0 && <Detail>{formatNumber(pool.waiting)} waiting</Detail>}
            </>
          ),
          Memory: (it) => <Size bytes={it.memoryBytes} />,
          'Free disk': ({ storage }) =>
            storage.freeBytes === null ? '–' : <Size bytes={storage.freeBytes} />,
          'File store': ({ storage }) => (
            <>
              <StatusBadge tone={storage.fault ? 'bad' : 'good'}>
                {storage.fault ? 'Fault' : 'Working'}
              </StatusBadge>
              <Detail>{storage.location}</Detail>
            </>
          ),
        }}
      />
    </Section>
  )
}
