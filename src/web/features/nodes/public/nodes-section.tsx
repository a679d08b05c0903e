import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { PlusLg } from 'react-bootstrap-icons'
import { nodeApi } from '#contracts/wiring.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { DeviceStateBadge } from '#features/devices/public/device-state-badge.tsx'
import { exportAction } from '#features/wiring/public/export-action.ts'
import { NothingWired } from '#features/wiring/public/nothing-wired.tsx'
import { useController } from '#features/wiring/public/use-controller.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan } from '#kit/api/session.ts'
import { Mono } from '#kit/page/facts.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { nodeActions } from '../node-actions.ts'
import { usesOf } from '../node-words.ts'
import { NodeLink } from './node-link.tsx'

/** The devices on a controller's bus, or on the part of it behind an expansion module. */
export function NodesSection({
  fixed,
}: {
  fixed: { controllerId: string; parentNodeId?: string }
}): ReactNode {
  const isOsdp = useController(fixed.controllerId)?.driver === 'osdp'
  const title = isOsdp ? 'I/O modules' : 'Devices on its bus'
  const add: Action = {
    label: isOsdp ? 'Add a module' : 'Add a device',
    icon: PlusLg,
    prominence: 'button',
    allowed: useCan()('CONTROLLER_ADD'),
    link: linkOptions({ to: '/management/node/create', search: fixed }),
  }
  const addOthers: Action[] = [
    {
      label: 'Add a reader interface',
      icon: PlusLg,
      allowed: add.allowed && !isOsdp,
      link: linkOptions({ to: '/management/reader-interface/create', search: fixed }),
    },
    {
      label: 'Add a bus expansion module',
      icon: PlusLg,
      allowed: add.allowed && !isOsdp && !fixed.parentNodeId,
      link: linkOptions({ to: '/management/bus-expansion-module/create', search: fixed }),
    },
  ]
  return (
    <Section
      title={fixed.parentNodeId ? 'Devices behind it' : title}
      flush
      actions={[add, ...addOthers, exportAction(nodeApi.list, fixed)]}
    >
      <DataTable
        name="nodes"
        label="Bus devices"
        endpoint={nodeApi.list}
        exportable
        fixed={fixed}
        defaultSort="type"
        searchLabel="Search by name, type or UDN"
        rowKey={(node) => node.nodeId}
        rowMenu={(node) => ({ name: node.name, actions: nodeActions(node) })}
        columns={[
          { title: 'Device', sort: 'name', cell: (node) => <NodeLink {...node} /> },
          { title: 'Type', sort: 'type', cell: (node) => DEVICE_TYPES[node.type].label },
          isOsdp
            ? { title: 'OSDP address', cell: (node) => node.osdpAddress }
            : { title: 'UDN', tight: true, cell: (node) => node.udn && <Mono>{node.udn}</Mono> },
          { title: 'In use', minor: true, cell: (node) => usesOf(node).join(', ') },
          { title: 'State', cell: (node) => <DeviceStateBadge deviceId={node.nodeId} /> },
        ]}
        empty={
          <NothingWired>
            {isOsdp
              ? 'None. A module keeps a lock on the secure side, out of reach of its reader.'
              : 'None yet. Lock controllers, reader interfaces and other modules go here.'}
          </NothingWired>
        }
      />
    </Section>
  )
}
