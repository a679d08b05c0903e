import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { PersonVcard, PlusLg } from 'react-bootstrap-icons'
import { personApi } from '#contracts/people.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { GroupPicker } from '#features/groups/public/group-picker.tsx'
import { useImportPeople } from '#features/imports/public/import-action.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { usePersonActions } from './person-actions.ts'
import { PersonLink } from './public/person-link.tsx'
import { VALIDITY_LABELS, ValidityBadge } from './public/validity.tsx'

export function PeoplePage(): ReactNode {
  const can = useCan()
  const actionsFor = usePersonActions()
  const actions: Action[] = [
    useImportPeople(),
    {
      label: 'Add a person',
      icon: PlusLg,
      prominence: 'primary',
      allowed: can('PERSON_ADD'),
      link: linkOptions({ to: '/administration/person/create' }),
    },
  ]
  return (
    <Page title="People" description="Residents, staff and anyone else who holds a fob." actions={actions}>
      <Section flush>
        <DataTable
          label="People"
          endpoint={personApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search name, home, e-mail, phone"
          filters={
            <>
              {can('AREA_READ') && <PickerFilter name="areaId" label="Area" picker={AreaPicker} />}
              {can('GROUP_READ') && <PickerFilter name="groupId" label="Group" picker={GroupPicker} />}
              <ChoiceFilter
                name="hasFobs"
                label="Fobs"
                options={{ true: 'Has a fob', false: 'Has no fob' }}
              />
              <ChoiceFilter name="validityState" label="Dates" options={VALIDITY_LABELS} />
            </>
          }
          rowKey={(person) => person.personId}
          rowMenu={(person) => ({ name: person.name, actions: actionsFor(person) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (person) => <PersonLink personId={person.personId} name={person.name} />,
            },
            { title: 'Home', cell: (person) => person.homeName },
            {
              title: 'Company',
              sort: 'company',
              minor: true,
              cell: (person) => person.company ?? person.belongsTo,
            },
            {
              title: 'Mobile',
              tight: true,
              minor: true,
              cell: (person) => person.mobile && formatPhoneNumber(person.mobile),
            },
            { title: 'Fobs', cell: (person) => person.fobCount },
            {
              title: 'Valid to',
              sort: 'validTo',
              tight: true,
              cell: ({ validityState, validTo }) =>
                validityState === 'current' ? (
                  validTo && formatLocalDate(validTo)
                ) : (
                  <ValidityBadge state={validityState} />
                ),
            },
          ]}
          empty={
            <EmptyState icon={PersonVcard} title="No people yet" actions={actions}>
              Import a spreadsheet of residents and their fobs, or add them one at a time.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
