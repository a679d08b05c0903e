import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Key, PersonPlus } from 'react-bootstrap-icons'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { GroupPicker } from '#features/groups/public/group-picker.tsx'
import { useImportPeople } from '#features/imports/public/import-action.ts'
import { VALIDITY_LABELS } from '#features/people/public/validity.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { capitalise } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { KIND_LABELS, USE_LABELS } from './fob-labels.ts'
import { FobTabs } from './fob-tabs.tsx'
import { FobTable } from './public/fob-table.tsx'
import { useNoun } from './public/noun.ts'
import { otherNounAction } from './public/other-noun.ts'

export function FobsPage(): ReactNode {
  const noun = useNoun()
  const can = useCan()
  const actions: Action[] = [
    useImportPeople(),
    {
      label: 'Assign to people',
      icon: PersonPlus,
      prominence: 'button',
      allowed: can('FOB_EDIT', 'PERSON_READ'),
      link: linkOptions({ to: '/administration/person/assign-fobs-to-people' }),
    },
    addAction(
      `Add a ${noun}`,
      can('FOB_ADD'),
      linkOptions({ to: '/administration/$noun/create', params: { noun } }),
    ),
  ]
  return (
    <Page
      title={`${capitalise(noun)}s`}
      description={`${capitalise(noun)}s, cards, phones, number plates and PINs.`}
      actions={[
        ...actions,
        otherNounAction(noun, (other) =>
          linkOptions({ to: '/administration/$noun', params: { noun: other } }),
        ),
      ]}
    >
      <FobTabs />
      <Section flush>
        <FobTable
          filters={
            <>
              <ChoiceFilter name="issued" label="Issued" options={{ true: 'Issued', false: 'Free' }} />
              <ChoiceFilter name="validityState" label="Dates" options={VALIDITY_LABELS} />
              <ChoiceFilter name="kind" label="Kind" options={KIND_LABELS} />
              <ChoiceFilter name="use" label="Use" options={USE_LABELS} />
              {can('AREA_READ') && <PickerFilter name="areaId" label="Area" picker={AreaPicker} />}
              {can('GROUP_READ') && <PickerFilter name="groupId" label="Group" picker={GroupPicker} />}
            </>
          }
          empty={
            <EmptyState icon={Key} title={`No ${noun}s yet`} actions={actions}>
              Add a {noun} by its keycode and activate it to a flat, or import a spreadsheet of them.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
