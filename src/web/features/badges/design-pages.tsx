import { Stack } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { PersonBadge } from 'react-bootstrap-icons'
import { badgeDesignApi } from '#contracts/badge-designs.ts'
import { labelOf } from '#domain/badges/fields.ts'
import { fieldsOf } from '#domain/badges/layout.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { PersonPicker } from '#features/people/public/person-picker.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { BadgePreview, Thumbnail } from './badge-preview.tsx'
import { describeLayout, designCrumbs, toDesign, useDesignActions } from './design-actions.ts'
import { useSetting } from './use-scene.ts'

export function DesignsPage(): ReactNode {
  const { browsingClient, siteIds } = useCurrentUser()
  const actionsOf = useDesignActions()
  const add: Action = addAction(
    'Add a badge design',
    siteIds === null,
    linkOptions({ to: '/administration/badge-design/create' }),
  )
  return (
    <Page
      title="Badge designs"
      description={`The designs that ${browsingClient.name} can order. Switch client to work on another's.`}
      actions={[add]}
    >
      <Section flush>
        <DataTable
          label="Badge designs"
          endpoint={badgeDesignApi.list}
          defaultSort="name"
          searchLabel="Search badge designs"
          rowKey={(design) => design.badgeDesignId}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (design) => <TextLink {...toDesign(design.badgeDesignId)}>{design.name}</TextLink>,
            },
            { title: 'Front', cell: ({ layout, name }) => <Thumbnail layout={layout} name={name} /> },
            { title: 'Card', cell: ({ layout }) => describeLayout(layout) },
            { title: 'Description', cell: (design) => design.description },
            {
              title: 'Added',
              sort: 'createdAt',
              tight: true,
              cell: (design) => formatInstant(design.createdAt),
            },
          ]}
          rowMenu={(design) => ({ name: design.name, actions: actionsOf(design) })}
          empty={
            <EmptyState icon={PersonBadge} title="No badge designs yet" actions={[add]}>
              Add one, and this client's users can order badges for their people.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}

export function DesignPage({ badgeDesignId }: { badgeDesignId: string }): ReactNode {
  const design = useLoaded(badgeDesignApi.get, { badgeDesignId })
  const { publicFields } = useSetting()
  const [personId, setPersonId] = useState<string | null>(null)
  const fields = fieldsOf(design.layout).map(
    (key) => labelOf(key, publicFields) ?? 'a custom field that is no longer public, and is not printed',
  )
  return (
    <Page
      title={design.name}
      description={design.description}
      crumbs={designCrumbs()}
      actions={useDesignActions()(design)}
    >
      <Columns
        main={
          <Section title="Preview">
            <Stack>
              <BadgePreview layout={design.layout} personId={personId} />
              <PersonPicker
                label="Preview with"
                placeholder="An invented person"
                value={personId}
                onChange={setPersonId}
              />
            </Stack>
          </Section>
        }
        aside={
          <Section title="Details">
            <Facts>
              <Fact label="Card">{describeLayout(design.layout)}</Fact>
              <Fact label="Size">CR80, 85.60 × 53.98 mm</Fact>
              <Fact label="Fields">{fields.join(', ')}</Fact>
              <Fact label="Added">{formatInstant(design.createdAt)}</Fact>
            </Facts>
          </Section>
        }
      />
      <HistorySection recordId={badgeDesignId} />
    </Page>
  )
}
