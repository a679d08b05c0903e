import { Box } from '@mantine/core'
import type { ReactNode } from 'react'
import { Buildings, Diagram3, ListUl } from 'react-bootstrap-icons'
import { type Area, areaApi, areaTypeApi } from '#contracts/areas.ts'
import { useCustomColumns } from '#features/custom-fields/public/definitions.ts'
import { useApi } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { useListState } from '#kit/table/list-state.ts'
import { useAddSite, useAreaActions } from './area-actions.ts'
import { AreaTree } from './area-tree.tsx'
import { AreaLink } from './public/area-link.tsx'
import { SitePicker } from './public/area-picker.tsx'

export function AreasPage(): ReactNode {
  const addSite = useAddSite()
  const { values, set } = useListState()
  const isList = values.view === 'list' || 'query' in values
  const switchView = isList
    ? { label: 'Show as a tree', icon: Diagram3, run: () => set({ view: null, query: null }) }
    : { label: 'Search and list', icon: ListUl, run: () => set({ view: 'list' }) }

  const empty = (
    <EmptyState icon={Buildings} title="No sites yet" actions={[addSite]} withHelp>
      A site is an estate, a care home or an office. Its blocks, floors and flats go under it.
    </EmptyState>
  )
  return (
    <Page
      title="Sites and areas"
      description="A fob activated to an area opens that area's doors and those on the way to it."
      actions={[{ ...switchView, prominence: 'button' }, addSite]}
    >
      <Section flush>
        {isList ? (
          <AreaTable empty={empty} />
        ) : (
          <Box py={6}>
            <AreaTree empty={empty} />
          </Box>
        )}
      </Section>
    </Page>
  )
}

function AreaTable({ empty }: { empty: ReactNode }): ReactNode {
  const actionsFor = useAreaActions()
  const types = useApi(areaTypeApi.list, {}).data?.datums ?? []
  const customColumns = useCustomColumns<Area>('area')
  return (
    <DataTable
      label="Areas"
      endpoint={areaApi.list}
      exportable
      defaultSort="fullName"
      searchLabel="Search by name or address"
      filters={
        <>
          <PickerFilter name="withinAreaId" label="Site" picker={SitePicker} />
          <ChoiceFilter
            name="areaTypeId"
            label="Type"
            options={Object.fromEntries(types.map((it) => [it.areaTypeId, it.name]))}
          />
          <ChoiceFilter
            name="rollCall"
            label="Roll call"
            options={{ true: 'Marked for roll call', false: 'Not marked' }}
          />
          <ChoiceFilter
            name="hasExternalId"
            label="External ID"
            options={{ true: 'Has an external ID', false: 'Has no external ID' }}
          />
        </>
      }
      rowKey={(area) => area.areaId}
      rowMenu={(area) => ({ name: area.name, actions: actionsFor(area) })}
      columns={[
        {
          title: 'Area',
          sort: 'fullName',
          cell: (area) => <AreaLink areaId={area.areaId} name={area.fullName} />,
        },
        { title: 'Type', sort: 'areaTypeName', cell: (area) => area.areaTypeName },
        { title: 'Doors', cell: (area) => formatNumber(area.doorCount) },
        { title: 'Activated', cell: (area) => formatNumber(area.activationCount) },
        { title: 'Address', minor: true, cell: (area) => area.address },
        ...customColumns,
      ]}
      empty={empty}
    />
  )
}
