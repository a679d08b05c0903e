import type { ReactNode } from 'react'
import { requiredPermissions } from '#contracts/core/request.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts, Mono } from '#kit/page/facts.tsx'
import { capitalise } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import {
  apiOf,
  type LookUpKind,
  lookUpActions,
  lookUpCrumbs,
  type OneLookUp,
  useLookUp,
} from './look-up-kind.ts'
import { WithSwatch } from './public/look-up-picker.tsx'
import { idOfLookUp } from './public/use-look-ups.ts'

export function LookUpsPage({ kind }: { kind: LookUpKind }): ReactNode {
  const title = `${capitalise(kind.noun)}s`
  const allowed = useCan()(...requiredPermissions(kind.api.create.access))
  const actions: Action[] = [addAction(`Add a ${kind.noun}`, allowed, kind.create)]
  return (
    <Page title={title} description={kind.description} actions={[...actions, ...(kind.moreActions ?? [])]}>
      <Section flush>
        <DataTable
          label={title}
          endpoint={apiOf(kind).list}
          exportable
          defaultSort="name"
          searchLabel="Search by name or description"
          rowKey={idOfLookUp}
          rowMenu={(lookUp) => ({ name: lookUp.name, actions: lookUpActions(kind, lookUp) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (lookUp) => (
                <WithSwatch lookUp={lookUp}>
                  <TextLink {...kind.linksOf(idOfLookUp(lookUp)).view}>{lookUp.name}</TextLink>
                </WithSwatch>
              ),
            },
            { title: 'Description', cell: (lookUp) => lookUp.description },
          ]}
          empty={<EmptyState icon={kind.icon} title={`No ${kind.noun}s yet`} actions={actions} />}
        />
      </Section>
    </Page>
  )
}

export function LookUpPage({ kind, id }: OneLookUp): ReactNode {
  const lookUp = useLookUp({ kind, id })
  return (
    <Page
      title={lookUp.name}
      description={capitalise(kind.noun)}
      crumbs={lookUpCrumbs(kind)}
      actions={lookUpActions(kind, lookUp)}
    >
      <Section title="Details">
        <Facts>
          <Fact label="Description" otherwise="None" wide>
            {lookUp.description}
          </Fact>
          <Fact label="Swatch">
            {lookUp.swatch && (
              <WithSwatch lookUp={lookUp}>
                <Mono>{lookUp.swatch}</Mono>
              </WithSwatch>
            )}
          </Fact>
        </Facts>
      </Section>
      {kind.usesOf(id)}
      <HistorySection recordId={id} />
    </Page>
  )
}
