import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Layers } from 'react-bootstrap-icons'
import { areaTypeApi } from '#contracts/areas.ts'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useSeesOnlyPart } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { areaTypeActions, toAreaType } from './area-type-actions.ts'

const yesOrNo = (isSo: boolean): ReactNode => (isSo ? 'Yes' : <Muted>No</Muted>)

export function AreaTypesPage(): ReactNode {
  const can = useCan()
  const hasEverySite = !useSeesOnlyPart()
  const actions: Action[] = [
    addAction(
      'Add an area type',
      hasEverySite && can('AREATYPE_ADD'),
      linkOptions({ to: '/configuration/area-type/create' }),
    ),
  ]
  const all = useLoaded(areaTypeApi.list, { per_page: 500 }).datums
  const namesOf = (ids: string[]): string =>
    all.flatMap((it) => (ids.includes(it.areaTypeId) ? it.name : [])).join(', ')
  return (
    <Page
      title="Area types"
      description="The kinds of place in your sites, and what each can hold."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Area types"
          endpoint={areaTypeApi.list}
          exportable
          defaultSort="position"
          searchLabel="Search by name"
          rowKey={(type) => type.areaTypeId}
          rowMenu={(type) => ({ name: type.name, actions: areaTypeActions(type) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (type) => (
                <RecordLink needs="AREATYPE_READ" link={toAreaType(type.areaTypeId)} name={type.name} />
              ),
            },
            { title: 'Can be a site', minor: true, cell: (type) => yesOrNo(type.canBePrimary) },
            { title: 'Can have doors', minor: true, cell: (type) => yesOrNo(type.canHaveDoors) },
            { title: 'Can have fobs', minor: true, cell: (type) => yesOrNo(type.canHaveTokens) },
            { title: 'Can hold', cell: (type) => namesOf(type.subAreaTypeIds) || <Muted>Nothing</Muted> },
            { title: 'Areas', tight: true, cell: (type) => formatNumber(type.areaCount) },
          ]}
          empty={
            <EmptyState icon={Layers} title="No area types yet" actions={actions}>
              Add one that can be a site, and then the types that stand under it.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
