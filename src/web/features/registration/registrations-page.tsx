import type { ReactNode } from 'react'
import { PersonPlus } from 'react-bootstrap-icons'
import { registrationApi } from '#contracts/registrations.ts'
import { REGISTRATION_STATUS_LABELS } from '#domain/accounts/registration.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { kindLabelOf } from './kind-choice.tsx'
import { toRegistration, useRegistrationActions } from './registration-actions.ts'
import { RegistrationBadge } from './status.tsx'

export function RegistrationsPage(): ReactNode {
  useRequiredAccess(registrationApi.list.access)
  const actionsFor = useRegistrationActions()
  return (
    <Page title="Registrations" description="Organisations that have signed themselves up for a trial.">
      <Section flush>
        <DataTable
          label="Registrations"
          endpoint={registrationApi.list}
          exportable
          defaultSort="-createDatetime"
          searchLabel="Search client, e-mail"
          filters={
            <>
              <ChoiceFilter name="status" label="Status" options={REGISTRATION_STATUS_LABELS} />
              <ChoiceFilter
                name="isEngineer"
                label="Kind"
                options={{ true: 'Installers', false: 'Site owners' }}
              />
            </>
          }
          rowKey={(row) => row.publicRegistrationId}
          rowMenu={(row) => ({ name: row.clientName, actions: actionsFor(row) })}
          columns={[
            {
              title: 'Client',
              sort: 'clientName',
              cell: (row) => (
                <TextLink {...toRegistration(row.publicRegistrationId)}>{row.clientName}</TextLink>
              ),
            },
            { title: 'Kind', tight: true, cell: (row) => kindLabelOf(row.isEngineer) },
            { title: 'Status', cell: (row) => <RegistrationBadge status={row.status} /> },
            { title: 'E-mail', minor: true, cell: (row) => row.email },
            {
              title: 'Registered',
              sort: 'createDatetime',
              tight: true,
              minor: true,
              cell: (row) => formatInstant(row.createDatetime).slice(0, 10),
            },
            {
              title: 'Trial ends',
              sort: 'trialEndsAt',
              tight: true,
              cell: ({ trialEndsAt, hasTrialEnded }) =>
                hasTrialEnded ? 'Ended' : trialEndsAt && formatInstant(trialEndsAt),
            },
          ]}
          empty={
            <EmptyState icon={PersonPlus} title="Nobody has registered yet">
              Those who register for a trial from the sign-in page are listed here, for you to approve once
              they apply.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
