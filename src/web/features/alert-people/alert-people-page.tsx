import { Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { PersonExclamation } from 'react-bootstrap-icons'
import { type AlertPerson, alertPersonApi } from '#contracts/alert-people.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { PickerFilter } from '#kit/table/filters.tsx'
import { alertPersonActions, isReachable } from './alert-person-actions.ts'
import { AlertPersonLink } from './public/alert-person-link.tsx'

function Ways({ person }: { person: AlertPerson }): ReactNode {
  const { email, mobile, textsOnlyAlarms, browsers } = person
  if (!isReachable(person)) return <StatusBadge tone="warning">Cannot be reached</StatusBadge>
  const ways = [
    email,
    mobile && `${formatPhoneNumber(mobile)}${textsOnlyAlarms ? ' (alarms only)' : ''}`,
    browsers.length > 0 && countOf(browsers.length, 'browser'),
  ]
  return ways.filter(Boolean).map((way) => (
    <Text key={String(way)} inherit style={{ overflowWrap: 'anywhere' }}>
      {way}
    </Text>
  ))
}

function toldBy({ alertTriggerIds, escalatingTriggerIds }: AlertPerson): ReactNode {
  const count = new Set([...alertTriggerIds, ...escalatingTriggerIds]).size
  return count > 0 ? countOf(count, 'trigger') : <StatusBadge tone="warning">No trigger</StatusBadge>
}

export function AlertPeoplePage(): ReactNode {
  const can = useCan()
  const actions: Action[] = [
    addAction(
      'Add an alert person',
      can(...alertPersonApi.create.access),
      linkOptions({ to: '/monitoring/alert-person/create' }),
    ),
  ]
  return (
    <Page title="Alert people" description="Who can be told when a trigger fires, and how." actions={actions}>
      <Section flush>
        <DataTable
          label="Alert people"
          endpoint={alertPersonApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search name, e-mail, mobile"
          filters={can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
          rowKey={(row) => row.alertPersonId}
          rowMenu={(row) => ({ name: row.name, actions: alertPersonActions(row) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (row) => <AlertPersonLink alertPersonId={row.alertPersonId} name={row.name} />,
            },
            { title: 'Reached by', cell: (row) => <Ways person={row} /> },
            { title: 'On call', cell: (row) => row.timeProfileName ?? <Muted>Always</Muted> },
            { title: 'Site', minor: true, cell: (row) => row.siteName ?? <Muted>Any</Muted> },
            { title: 'Told by', tight: true, cell: toldBy },
          ]}
          empty={
            <EmptyState icon={PersonExclamation} title="Nobody is told of alarms yet" actions={actions}>
              Add whoever should hear of a forced door or a fault, by e-mail, text or browser. They need no
              account.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
