import type { ReactNode } from 'react'
import { type Engineer, engineerApi } from '#contracts/relationships.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { FobsSection } from '#features/fobs/public/fob-table.tsx'
import { notifySuccess } from '#kit/actions/notify.ts'
import { refreshAll, useLoaded } from '#kit/api/queries.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { UnsavedGuard } from '#kit/form/unsaved-guard.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { AllowanceFields, RESIDENT_LABELS } from './allowances.tsx'
import { AppointmentBadge } from './appointment-badge.tsx'
import { ContactFacts } from './contact-facts.tsx'
import { INSTALLERS, removeAccessAction, useAppointmentActions, useGrantAccess } from './engineer-actions.ts'
import { RelationshipBadge } from './public/relationship-table.tsx'

export function EngineerPage({ engineerId }: { engineerId: string }): ReactNode {
  const engineer = useLoaded(engineerApi.get, { engineerId })
  const grant = useGrantAccess({ installerId: engineer.otherClientId })
  const details = (
    <Section title="Details">
      <Facts>
        <ContactFacts email={engineer.otherClientEmail} phone={engineer.otherClientPhone} />
        <Fact label="First given access">{formatInstant(engineer.createdAt)}</Fact>
      </Facts>
    </Section>
  )
  return (
    <Page
      title={engineer.otherClientName}
      crumbs={[INSTALLERS]}
      status={<RelationshipBadge row={engineer} />}
      description={engineer.endedAt ? 'A former installer. It has no access.' : 'Installer'}
      actions={[
        { ...grant, label: engineer.endedAt ? 'Appoint again' : 'Add sites', prominence: 'button' },
        { ...removeAccessAction(engineer), prominence: 'button' },
      ]}
    >
      {engineer.endedAt ? (
        details
      ) : (
        <Columns
          main={
            <>
              <Sites engineer={engineer} />
              <Allowances key={engineer.version} engineer={engineer} />
            </>
          }
          aside={details}
        />
      )}
      <FobsSection
        title="Its own fobs"
        description="They work only at its sites, and only while it is appointed."
        fixed={{ relationshipId: engineerId }}
        empty="It has no fob of its own here"
      />
      <HistorySection recordId={engineerId} />
    </Page>
  )
}

function Sites({ engineer }: { engineer: Engineer }): ReactNode {
  const actionsFor = useAppointmentActions(engineer.otherClientName)
  return (
    <Section title="Sites" flush>
      <Rows
        label="Sites"
        rows={engineer.appointments}
        rowKey={(row) => row.siteId}
        rowMenu={(row) => ({ name: row.siteName, actions: actionsFor(row) })}
        columns={[
          { title: 'Site', cell: (row) => <AreaLink areaId={row.siteId} name={row.siteName} /> },
          { title: 'From', tight: true, cell: (row) => formatLocalDate(row.startDate) },
          {
            title: 'Until',
            tight: true,
            cell: (row) => (row.endDate ? formatLocalDate(row.endDate) : 'No end date'),
          },
          { title: 'State', cell: (row) => <AppointmentBadge state={row.state} /> },
        ]}
      />
    </Section>
  )
}

function Allowances({
  engineer: { engineerId, residents, editsDetails, version, can },
}: {
  engineer: Engineer
}): ReactNode {
  const form = useApiForm(engineerApi.update, {
    initialValues: { residents, editsDetails },
    toInput: (values) => ({ ...values, engineerId, version }),
  })
  async function onSaved(): Promise<void> {
    notifySuccess("Installer's access saved")
    await refreshAll()
  }
  const save = (
    <FormButtons submitLabel="Save" isPending={form.submission.isPending} disabled={!form.isDirty()} />
  )
  return (
    <Section
      title="What else it may do"
      description="It can always build, test and unlock the doors of its sites."
    >
      {can.edit ? (
        <Form submission={form.submission} onSaved={onSaved} buttons={save}>
          <AllowanceFields form={form} />
          <UnsavedGuard isDirty={form.submission.isDirty} />
        </Form>
      ) : (
        <Facts>
          <Fact label="Residents">{RESIDENT_LABELS[residents]}</Fact>
          <Fact label="Organisation's details">{editsDetails ? 'Can edit' : 'Cannot edit'}</Fact>
        </Facts>
      )}
    </Section>
  )
}
