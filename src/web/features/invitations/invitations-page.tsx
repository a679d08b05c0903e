import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EnvelopeOpen } from 'react-bootstrap-icons'
import { invitationApi } from '#contracts/invitations.ts'
import { describeUses, INVITATION_STATE_LABELS } from '#domain/invitations/states.ts'
import { shownEnd } from '#domain/invitations/window.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { invitationActions } from './invitation-actions.tsx'
import { InvitationLink } from './public/invitation-link.tsx'
import { StateBadge } from './state-badge.tsx'

export function InvitationsPage(): ReactNode {
  const can = useCan()
  const actions: Action[] = [
    addAction(
      'Invite a guest',
      can('DOORUNLOCKINVITATION_ADD') && can('DOOR_UNLOCK'),
      linkOptions({ to: '/administration/door-unlock-invitation/create' }),
    ),
  ]
  const filters = (
    <>
      <ChoiceFilter name="state" label="State" options={INVITATION_STATE_LABELS} />
      {can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
      <ChoiceFilter name="byResident" label="Invited by" options={{ false: 'A user', true: 'A resident' }} />
    </>
  )
  return (
    <Page
      title="Door unlock invitations"
      description="A link that lets a guest unlock some doors from their phone, for up to 7 days."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Door unlock invitations"
          endpoint={invitationApi.list}
          exportable
          defaultSort="-validFrom"
          searchLabel="Search by name, inviter or recipient"
          filters={filters}
          rowKey={(it) => it.doorUnlockInvitationId}
          rowMenu={(it) => ({ name: it.name, actions: invitationActions(it) })}
          columns={[
            { title: 'Name', sort: 'name', cell: (it) => <InvitationLink {...it} /> },
            { title: 'State', cell: (it) => <StateBadge state={it.state} /> },
            { title: 'Site', sort: 'siteName', cell: (it) => it.siteName },
            {
              title: 'Doors',
              minor: true,
              cell: ({ doors }) => (doors.length === 1 ? doors[0]?.name : countOf(doors.length, 'door')),
            },
            { title: 'From', sort: 'validFrom', tight: true, cell: (it) => formatLocalDate(it.validFrom) },
            {
              title: 'Until',
              sort: 'validTo',
              tight: true,
              cell: (it) => formatLocalDate(shownEnd(it.validTo)),
            },
            { title: 'Uses', tight: true, minor: true, cell: (it) => describeUses(it) },
            { title: 'Invited by', sort: 'inviterName', minor: true, cell: (it) => it.inviterName },
          ]}
          empty={
            <EmptyState icon={EnvelopeOpen} title="No invitations yet" actions={actions}>
              Invite a plumber or a visitor in without handing over a fob.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
