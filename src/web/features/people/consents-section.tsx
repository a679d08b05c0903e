import { Select, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { ClipboardCheck, PlusLg, XLg } from 'react-bootstrap-icons'
import type { Person } from '#contracts/people.ts'
import { CONSENT_LABELS, type Consent, type ConsentPurpose, consentApi } from '#contracts/person-privacy.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { optionsOf } from '#kit/form/values.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'

const PURPOSES = optionsOf(CONSENT_LABELS)

const nameOf = ({ purpose, details }: Consent): string =>
  (purpose === 'other' && details) || CONSENT_LABELS[purpose]

function withdrawal(person: Person, consent: Consent): Action {
  const picture = consent.purpose === 'picture' && person.pictureId ? ' Their picture will be deleted.' : ''
  return {
    label: 'Withdraw',
    icon: XLg,
    danger: true,
    allowed: person.can.edit && !consent.withdrawnAt,
    run: () =>
      confirmThen({
        title: 'Withdraw a consent',
        body: `${person.name} no longer agrees to this: ${nameOf(consent)}. The record of it is kept.${picture}`,
        confirmLabel: 'Withdraw',
        doneLabel: 'Withdrawn',
        danger: true,
        run: () => call(consentApi.withdraw, { consentId: consent.consentId }),
      }),
  }
}

export function ConsentsSection({ person }: { person: Person }): ReactNode {
  const { personId } = person
  function record(): void {
    openDialog(`Record a consent of ${person.name}`, (close) => (
      <ConsentForm personId={personId} close={close} />
    ))
  }
  return (
    <Section
      title="Consents"
      flush
      actions={[
        {
          label: 'Record a consent',
          icon: PlusLg,
          prominence: 'button',
          allowed: person.can.edit,
          run: record,
        },
      ]}
    >
      <DataTable
        name="consents"
        label="Consents"
        endpoint={consentApi.list}
        exportable
        fixed={{ personId }}
        defaultSort="-agreedOn"
        searchLabel="Search consents"
        rowKey={(consent) => consent.consentId}
        rowMenu={(consent) => ({ name: nameOf(consent), actions: [withdrawal(person, consent)] })}
        columns={[
          { title: 'Agreed to', cell: nameOf },
          { title: 'Details', cell: ({ purpose, details }) => (purpose === 'other' ? null : details) },
          {
            title: 'Agreed on',
            sort: 'agreedOn',
            tight: true,
            cell: ({ agreedOn }) => formatLocalDate(agreedOn),
          },
          { title: 'Recorded by', cell: ({ recordedBy }) => recordedBy },
          {
            title: 'State',
            cell: ({ withdrawnAt, withdrawnBy }) =>
              withdrawnAt ? (
                <Muted>
                  Withdrawn {formatInstant(withdrawnAt)}, recorded by {withdrawnBy}
                </Muted>
              ) : (
                'In force'
              ),
          },
        ]}
        empty={<EmptyState icon={ClipboardCheck} title="No consent has been recorded" />}
      />
    </Section>
  )
}

function ConsentForm({ personId, close }: { personId: string; close(this: void): void }): ReactNode {
  const form = useApiForm(consentApi.record, {
    initialValues: { purpose: 'picture' as ConsentPurpose, details: '', agreedOn: '' },
    toInput: (values) => ({ ...values, personId }),
  })

  return (
    <DialogForm form={form} submitLabel="Record consent" success="Consent recorded" close={close}>
      <Select label="Agreed to" data={PURPOSES} allowDeselect={false} {...form.getInputProps('purpose')} />
      <TextInput
        label="Details"
        description="What exactly, or how they agreed."
        withAsterisk={form.values.purpose === 'other'}
        {...form.getInputProps('details')}
      />
      <LocalDateInput
        label="Agreed on"
        description="Blank means today."
        withoutTime
        {...form.getInputProps('agreedOn')}
      />
    </DialogForm>
  )
}
