import { SegmentedControl } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Key, PersonVcard } from 'react-bootstrap-icons'
import { type Person, personApi } from '#contracts/people.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { usePersonBulkActions } from '#features/bulk/public/bulk-actions.tsx'
import { useCustomColumns } from '#features/custom-fields/public/definitions.ts'
import { GroupPicker } from '#features/groups/public/group-picker.tsx'
import { useImportPeople } from '#features/imports/public/import-action.ts'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { useListState } from '#kit/table/list-state.ts'
import { usePersonActions } from './person-actions.ts'
import { PersonTiles } from './person-tiles.tsx'
import { PersonLink } from './public/person-link.tsx'
import { VALIDITY_LABELS, ValidityBadge } from './public/validity.tsx'

const VIEWS = [
  { value: 'table', label: 'Table' },
  { value: 'tiles', label: 'Tiles' },
]

export function PeoplePage(): ReactNode {
  const can = useCan()
  const { values, set } = useListState()
  const view = values.view === 'tiles' ? 'tiles' : 'table'
  const actionsFor = usePersonActions()
  const bulkActions = usePersonBulkActions()
  const actions: Action[] = [
    useImportPeople(),
    {
      label: 'Assign fobs',
      icon: Key,
      prominence: 'button',
      allowed: can('FOB_READ', 'FOB_EDIT'),
      link: linkOptions({ to: '/administration/person/assign-fobs-to-people' }),
    },
    addAction('Add a person', can('PERSON_ADD'), linkOptions({ to: '/administration/person/create' })),
  ]
  const customColumns = useCustomColumns<Person>('person')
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
              <ChoiceFilter
                name="hasExternalId"
                label="External ID"
                options={{ true: 'Has an external ID', false: 'Has no external ID' }}
              />
              <SegmentedControl
                aria-label="View"
                data={VIEWS}
                value={view}
                onChange={(next) => set({ view: next === 'tiles' ? next : null, page: values.page ?? null })}
              />
            </>
          }
          tiles={view === 'tiles' ? (people) => <PersonTiles people={people} /> : undefined}
          selectable={{ nameOf: (person) => person.name, actions: bulkActions }}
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
            ...customColumns,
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
