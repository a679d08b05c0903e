import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { Diagram3 } from 'react-bootstrap-icons'
import { type AreaType, areaApi, areaTypeApi } from '#contracts/areas.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { areaTypeActions, areaTypeCrumbs, toAreaType } from './area-type-actions.ts'

export function AreaTypePage({ areaTypeId }: { areaTypeId: string }): ReactNode {
  const type = useLoaded(areaTypeApi.get, { areaTypeId })
  const all = useLoaded(areaTypeApi.list, { per_page: 500 }).datums
  return (
    <Page title={type.name} crumbs={areaTypeCrumbs()} actions={areaTypeActions(type)}>
      <Section title="Settings">
        <Facts>
          <Fact label="Can be a site">{type.canBePrimary ? 'Yes' : 'No'}</Fact>
          <Fact label="Can have doors">{type.canHaveDoors ? 'Yes' : 'No'}</Fact>
          <Fact label="Can have fobs">{type.canHaveTokens ? 'Yes' : 'No'}</Fact>
          <Fact label="Can stand under">
            <TypeLinks types={all.filter((it) => it.subAreaTypeIds.includes(areaTypeId))} />
          </Fact>
          <Fact label="Can hold">
            <TypeLinks types={all.filter((it) => type.subAreaTypeIds.includes(it.areaTypeId))} />
          </Fact>
        </Facts>
      </Section>
      <Section title="Areas of this type" flush>
        <DataTable
          label="Areas of this type"
          name="areas"
          endpoint={areaApi.list}
          fixed={{ areaTypeId }}
          exportable
          defaultSort="fullName"
          searchLabel="Search by name or address"
          rowKey={(area) => area.areaId}
          columns={[
            {
              title: 'Area',
              sort: 'fullName',
              cell: (area) => <AreaLink areaId={area.areaId} name={area.fullName} />,
            },
            { title: 'Doors', tight: true, cell: (area) => area.doorCount },
            { title: 'Activations', tight: true, minor: true, cell: (area) => area.activationCount },
          ]}
          empty={<EmptyState icon={Diagram3} title="No area has this type yet" />}
        />
      </Section>
      <HistorySection recordId={areaTypeId} />
    </Page>
  )
}

function TypeLinks({ types }: { types: AreaType[] }): ReactNode {
  if (types.length === 0) return 'Nothing'
  return (
    <Group gap="sm" style={{ rowGap: 4 }}>
      {types.map(({ areaTypeId, name }) => (
        <RecordLink key={areaTypeId} needs="AREATYPE_READ" link={toAreaType(areaTypeId)} name={name} />
      ))}
    </Group>
  )
}
