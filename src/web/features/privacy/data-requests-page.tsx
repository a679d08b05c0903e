import type { ReactNode } from 'react'
import { Eraser, People } from 'react-bootstrap-icons'
import { dataSubjectApi } from '#contracts/privacy.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ErasureState } from './erasure-state.tsx'

export function DataRequestsPage(): ReactNode {
  return (
    <Page
      title="Data requests"
      description="Find a person to export what is held on them, see who has viewed their movements, or erase them."
    >
      <Section title="People, past and present" flush>
        <DataTable
          name="people"
          label="People"
          endpoint={dataSubjectApi.list}
          defaultSort="name"
          searchLabel="Search by name or e-mail"
          rowKey={({ personId }) => personId}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: ({ personId, name }) => (
                <TextLink to="/settings/data-request/$personId" params={{ personId }}>
                  {name}
                </TextLink>
              ),
            },
            { title: 'Home', cell: ({ homeName }) => homeName },
            { title: 'E-mail', cell: ({ email }) => email },
            {
              title: 'Record',
              cell: ({ leftAt }) =>
                leftAt ? <Muted>History only, since {formatInstant(leftAt)}</Muted> : 'Current',
            },
          ]}
          empty={<EmptyState icon={People} title="No data is held on anyone" />}
        />
      </Section>
      <Section title="Erasures" flush>
        <DataTable
          name="erasures"
          label="Erasures"
          endpoint={dataSubjectApi.erasures}
          defaultSort="-requestedAt"
          searchLabel="Search erasures"
          rowKey={({ erasureId }) => erasureId}
          columns={[
            {
              title: 'Begun',
              sort: 'requestedAt',
              tight: true,
              cell: ({ personId, requestedAt }) => (
                <TextLink to="/settings/data-request/$personId" params={{ personId }}>
                  {formatInstant(requestedAt)}
                </TextLink>
              ),
            },
            { title: 'Reference', cell: ({ reference }) => reference },
            { title: 'By', cell: ({ requestedBy }) => requestedBy },
            { title: 'State', cell: (erasure) => <ErasureState erasure={erasure} /> },
          ]}
          empty={<EmptyState icon={Eraser} title="Nobody has been erased" />}
        />
      </Section>
    </Page>
  )
}
