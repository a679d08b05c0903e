import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { ControllerLink } from '#features/controllers/public/controller-link.tsx'
import { NodeLink } from '#features/nodes/public/node-link.tsx'
import { TextLink } from '#kit/page/links.tsx'
import { toReader } from './public/reader-link.ts'
import { toWired, type Wired } from './wired-records.ts'

export function WiredLink({ record }: { record: Wired }): ReactNode {
  return <TextLink {...toWired(record)}>{record.name}</TextLink>
}

function terminalOf(record: Wired): string | null {
  // A board's terminals are marked with their door, and have no numbers of their own.
  if (record.driver === 'uhppote') return null
  if ('inputId' in record) return `Input ${record.number}`
  if ('outputId' in record) return `Output ${record.number}`
  if (record.osdpAddress !== null) return `OSDP address ${record.osdpAddress}`
  return record.wiegandChannel === null ? null : `Wiegand channel ${record.wiegandChannel}`
}

function BoardLink({ record }: { record: Wired }): ReactNode {
  if ('readerName' in record && record.readerId) {
    return <TextLink {...toReader(record.readerId)}>{record.readerName}</TextLink>
  }
  if (record.nodeId) return <NodeLink nodeId={record.nodeId} type={record.nodeType} name={record.nodeName} />
  return <ControllerLink controllerId={record.controllerId} name={record.controllerName} />
}

/** Where to find the other end of its wire. */
export function Connection({ record }: { record: Wired }): ReactNode {
  const terminal = terminalOf(record)
  return (
    <div>
      <BoardLink record={record} />
      {terminal && (
        <Text size="xs" c="dimmed">
          {terminal}
        </Text>
      )}
    </div>
  )
}
