import { Button } from '@mantine/core'
import type { ReactNode } from 'react'
import { ArrowCounterclockwise, People } from 'react-bootstrap-icons'
import { type Occupant, type Zone, zoneApi } from '#contracts/zones.ts'
import { FobLink } from '#features/fobs/public/fob-link.tsx'
import { PersonLink } from '#features/people/public/person-link.tsx'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { countOf, formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'

const nameOf = ({ personName, fobName }: Occupant): string => personName ?? fobName ?? 'this occupant'

function askToForgive({ zoneId, name, occupancy }: Zone, occupant?: Occupant): void {
  confirmThen({
    title: `Forgive ${occupant ? nameOf(occupant) : 'everyone'}?`,
    body: `${countOf(occupant ? 1 : occupancy, 'person', 'people')} will no longer count as inside ${name}, and can come in again.`,
    confirmLabel: 'Forgive',
    doneLabel: 'Forgiven',
    run: () => call(zoneApi.forgive, { zoneId, presenceId: occupant?.presenceId }),
  })
}

export function Occupants({ zone }: { zone: Zone }): ReactNode {
  return (
    <Section
      title="Who is inside"
      description="Those who have read in, and not yet out."
      flush
      actions={[
        {
          label: 'Forgive everyone',
          icon: ArrowCounterclockwise,
          prominence: 'button',
          allowed: zone.can.edit,
          run: () => askToForgive(zone),
        },
      ]}
    >
      <DataTable
        name="inside"
        label="Who is inside"
        endpoint={zoneApi.occupants}
        exportable
        fixed={{ zoneId: zone.zoneId }}
        defaultSort="-enteredAt"
        searchLabel="Search by person or fob"
        rowKey={(it) => it.presenceId}
        columns={[
          {
            title: 'Person',
            cell: (it) =>
              it.personId ? (
                <PersonLink personId={it.personId} name={it.personName} />
              ) : (
                <Muted>{it.fobName ?? 'Not shown'}</Muted>
              ),
          },
          {
            title: 'Fob',
            minor: true,
            cell: (it) => it.fobId && <FobLink fobId={it.fobId} name={it.fobName} />,
          },
          { title: 'Entered', sort: 'enteredAt', cell: (it) => formatInstant(it.enteredAt, it.timeZone) },
          { title: 'Door', minor: true, cell: (it) => it.doorName },
          {
            title: 'Action',
            tight: true,
            hidden: !zone.can.edit,
            cell: (it) => (
              <Button
                size="xs"
                variant="default"
                aria-label={`Forgive ${nameOf(it)}`}
                onClick={() => askToForgive(zone, it)}
              >
                Forgive
              </Button>
            ),
          },
        ]}
        empty={<EmptyState icon={People} title="Nobody is counted as inside" />}
      />
    </Section>
  )
}
