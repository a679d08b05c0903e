import { Box, Button } from '@mantine/core'
import type { ReactNode } from 'react'
import { DoorClosed, ShieldCheck, ShieldLockFill } from 'react-bootstrap-icons'
import { doorApi } from '#contracts/hardware.ts'
import { lockdownApi } from '#contracts/lockdowns.ts'
import { DoorPicker } from '#features/doors/public/door-picker.tsx'
import { notifyFailure } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { OpenLockdowns } from './open-lockdowns.tsx'
import { askToLockDown, useLockDownEverySite, useLockdownLevel } from './public/lockdown-action.tsx'

export function LockdownPage(): ReactNode {
  const mayLockDown = useCan()('DOOR_LOCKDOWN')
  const everySite = useLockDownEverySite()
  return (
    <Page
      title="Lockdown"
      description="Stop fobs from letting people in, at one door, at a site or everywhere. Leaving is never refused."
      actions={[{ ...everySite, prominence: 'primary' }]}
    >
      <OpenLockdowns />
      {mayLockDown && <Places />}
      <PastLockdowns />
    </Page>
  )
}

function askAboutDoor(doorId: string | null): void {
  if (!doorId) return
  call(doorApi.get, { doorId }).then(
    ({ name }) => askToLockDown({ scope: 'door', doorId }, name),
    (error: unknown) => notifyFailure('The door could not be found', error),
  )
}

function Places(): ReactNode {
  const levelAt = useLockdownLevel()
  return (
    <Section title="Lock down a site or a door" flush>
      <DataTable
        name="sites"
        label="Sites"
        endpoint={lockdownApi.sites}
        exportable
        defaultSort="name"
        searchLabel="Search sites"
        rowKey={(site) => site.siteId}
        columns={[
          { title: 'Site', sort: 'name', cell: (site) => site.name },
          { title: 'Doors', cell: (site) => formatNumber(site.doorCount) },
          {
            title: 'Action',
            tight: true,
            cell: ({ siteId, name }) =>
              levelAt(siteId) === 'everyone' ? (
                <StatusBadge tone="bad" icon={ShieldLockFill}>
                  In lockdown
                </StatusBadge>
              ) : (
                <Button
                  size="xs"
                  variant="default"
                  aria-label={`Lock down ${name}`}
                  onClick={() => askToLockDown({ scope: 'site', siteId }, name)}
                >
                  Lock down
                </Button>
              ),
          },
        ]}
        empty={<EmptyState icon={DoorClosed} title="No site has a door yet" />}
      />
      <Box p="md" maw={420}>
        <DoorPicker label="Or one door" value={null} onChange={askAboutDoor} />
      </Box>
    </Section>
  )
}

function PastLockdowns(): ReactNode {
  return (
    <Section title="Past lockdowns" flush>
      <DataTable
        name="past"
        label="Past lockdowns"
        endpoint={lockdownApi.list}
        exportable
        fixed={{ ended: true }}
        defaultSort="-beganAt"
        searchLabel="Search by place, reason or name"
        rowKey={(it) => it.lockdownId}
        columns={[
          { title: 'Place', sort: 'placeName', cell: (it) => it.placeName },
          {
            title: 'Began',
            sort: 'beganAt',
            cell: (it) => `${formatInstant(it.beganAt, it.timeZone)}, ${it.beganBy}`,
          },
          {
            title: 'Ended',
            minor: true,
            cell: (it) => it.endedAt && `${formatInstant(it.endedAt, it.timeZone)}, ${it.endedBy}`,
          },
          {
            title: 'Residents',
            minor: true,
            cell: (it) => (it.residentsMayGoHome ? 'Could go home' : 'Shut out'),
          },
          { title: 'Reason', cell: (it) => it.reason ?? <Muted>None given</Muted> },
        ]}
        empty={<EmptyState icon={ShieldCheck} title="No lockdown has ended yet" />}
      />
    </Section>
  )
}
