import type { ReactNode } from 'react'
import { Key } from 'react-bootstrap-icons'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type Fob, fobApi } from '#contracts/fobs.ts'
import { FOB_STATUS_LABELS } from '#domain/access/rules.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { useFobBulkActions } from '#features/bulk/public/bulk-actions.tsx'
import { useCustomColumns } from '#features/custom-fields/public/definitions.ts'
import { FobDescriptionFilters } from '#features/look-ups/public/fob-description.tsx'
import { PersonLink } from '#features/people/public/person-link.tsx'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Mono, Muted } from '#kit/page/facts.tsx'
import { capitalise, formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { useFobActions } from '../fob-actions.tsx'
import { FobLink } from './fob-link.tsx'
import { FobStatusBadges } from './fob-status.tsx'
import { useNoun } from './noun.ts'

interface FobTableProps {
  name?: string
  fixed?: InputOf<typeof fobApi.list>
  filters?: ReactNode
  empty: ReactNode
}

export function FobTable({ name, fixed, filters, empty }: FobTableProps): ReactNode {
  const title = capitalise(useNoun())
  const actionsFor = useFobActions()
  const bulkActions = useFobBulkActions(useNoun())
  const customColumns = useCustomColumns<Fob>('fob')
  return (
    <DataTable
      name={name}
      label={`${title}s`}
      endpoint={fobApi.list}
      exportable
      fixed={fixed}
      defaultSort="name"
      searchLabel={`Search ${title.toLowerCase()}, holder or home`}
      filters={
        <>
          {!fixed?.status && <ChoiceFilter name="status" label="Status" options={FOB_STATUS_LABELS} />}
          {filters}
          {!name && <FobDescriptionFilters />}
        </>
      }
      selectable={{ nameOf: (fob) => fob.name, actions: bulkActions }}
      rowKey={(fob) => fob.fobId}
      rowMenu={(fob) => ({ name: fob.name, actions: actionsFor(fob) })}
      columns={[
        { title, sort: 'name', cell: (fob) => <FobLink fobId={fob.fobId} name={fob.name} /> },
        {
          title: 'Keycode',
          sort: 'keycode',
          tight: true,
          cell: (fob) => <Mono>{fob.keycode ?? fob.numberPlate ?? (fob.phone ? 'Phone' : 'PIN')}</Mono>,
        },
        {
          title: 'Holder',
          sort: 'personName',
          hidden: fixed?.personId !== undefined,
          cell: (fob) =>
            fob.personId ? (
              <PersonLink personId={fob.personId} name={fob.personName} />
            ) : (
              <Muted>{fob.issued ? 'Issued' : 'Free'}</Muted>
            ),
        },
        {
          title: 'Home',
          cell: (fob) =>
            fob.belongsTo ? (
              <Muted>Own fob of {fob.belongsTo}</Muted>
            ) : (
              <AreaLink areaId={fob.homeAreaId} name={fob.homeName} />
            ),
        },
        { title: 'Status', sort: 'status', cell: (fob) => <FobStatusBadges fob={fob} /> },
        {
          title: 'Last used',
          sort: 'lastUsedAt',
          tight: true,
          minor: true,
          cell: (fob) => (fob.lastUsedAt ? formatInstant(fob.lastUsedAt) : <Muted>Never</Muted>),
        },
        ...customColumns,
      ]}
      empty={empty}
    />
  )
}

interface FobsSectionProps {
  title: string
  description?: string
  fixed: InputOf<typeof fobApi.list>
  empty: string
}

/** The fobs that concern another record, for its page. */
export function FobsSection({ title, description, fixed, empty }: FobsSectionProps): ReactNode {
  if (!useCan()('FOB_READ')) return null
  return (
    <Section title={title} description={description} flush>
      <FobTable name="fobs" fixed={fixed} empty={<EmptyState icon={Key} title={empty} />} />
    </Section>
  )
}
