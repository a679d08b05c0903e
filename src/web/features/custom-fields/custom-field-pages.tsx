import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { InputCursorText } from 'react-bootstrap-icons'
import { type CustomField, customFieldApi, DATA_TYPE_LABELS, OBJECT_NOUNS } from '#contracts/custom-fields.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { capitalise, countOf } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import {
  customFieldActions,
  customFieldCrumbs,
  OBJECT_LABELS,
  toCustomField,
} from './custom-field-actions.ts'

function shownIn({ showInTable, showInTile }: CustomField): string {
  return capitalise(['page', showInTable && 'table', showInTile && 'tile'].filter(Boolean).join(', '))
}

export function CustomFieldsPage(): ReactNode {
  const actions: Action[] = [
    addAction(
      'Add a custom field',
      useCan()('CUSTOMFIELD_ADD'),
      linkOptions({ to: '/settings/custom-field/create' }),
    ),
  ]
  return (
    <Page
      title="Custom fields"
      description="Details of your own, kept with people, fobs, areas and doors."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Custom fields"
          endpoint={customFieldApi.list}
          exportable
          defaultSort="objectType"
          searchLabel="Search by name"
          filters={<ChoiceFilter name="objectType" label="For" options={OBJECT_LABELS} />}
          rowKey={(field) => field.customFieldId}
          rowMenu={(field) => ({ name: field.name, actions: customFieldActions(field) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (field) => <TextLink {...toCustomField(field.customFieldId)}>{field.name}</TextLink>,
            },
            { title: 'For', sort: 'objectType', cell: (field) => OBJECT_LABELS[field.objectType] },
            { title: 'Type', cell: (field) => DATA_TYPE_LABELS[field.dataType] },
            { title: 'Required', cell: (field) => (field.required ? 'Yes' : 'No') },
            { title: 'Shown in', minor: true, cell: shownIn },
          ]}
          empty={
            <EmptyState icon={InputCursorText} title="No custom fields yet" actions={actions}>
              Add one for anything else that you keep, such as a tenancy reference or a door's next
              inspection.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}

export function CustomFieldPage({ customFieldId }: { customFieldId: string }): ReactNode {
  const field = useLoaded(customFieldApi.get, { customFieldId })
  const { filled, lacking } = useLoaded(customFieldApi.coverage, {
    customFieldId,
    objectType: field.objectType,
  })
  const nouns = OBJECT_NOUNS[field.objectType]
  return (
    <Page
      title={field.name}
      description={`A custom field of ${nouns[1]}`}
      crumbs={customFieldCrumbs()}
      actions={customFieldActions(field)}
    >
      <Section title="Details">
        <Facts>
          <Fact label="Type">{DATA_TYPE_LABELS[field.dataType]}</Fact>
          <Fact label="Choices">{field.choices.join(', ')}</Fact>
          <Fact label="Required">{field.required ? 'Yes' : 'No'}</Fact>
          <Fact label="Shown in">{shownIn(field)}</Fact>
          <Fact label="Public">{field.public ? 'Yes' : 'No'}</Fact>
          <Fact label="With a value">{countOf(filled, ...nouns)}</Fact>
          <Fact label="Without one">{countOf(lacking, ...nouns)}</Fact>
        </Facts>
      </Section>
      <HistorySection recordId={customFieldId} />
    </Page>
  )
}
