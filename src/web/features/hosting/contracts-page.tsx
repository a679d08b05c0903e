import type { ReactNode } from 'react'
import { Building, FileEarmarkPdf } from 'react-bootstrap-icons'
import { hostingContractApi, hostingSiteApi } from '#contracts/hosting.ts'
import { HOSTING_STATE_LABELS } from '#domain/shop/hosting.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { useBuyAction } from '#features/catalogue/public/buy-actions.ts'
import { OnlyAtProvider } from '#features/switching/public/only-at-provider.tsx'
import type { Action } from '#kit/actions/action.ts'
import { download } from '#kit/actions/download.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { ContractTable } from './contract-table.tsx'
import { HostingBadge } from './hosting-badge.tsx'

const statement: Action = {
  label: 'Subscription statement',
  icon: FileEarmarkPdf,
  prominence: 'button',
  run: () => download(hostingContractApi.statement, {}, 'Error Downloading Subscription Statement'),
}

export function ContractsPage(): ReactNode {
  const buy = useBuyAction('hosting')
  return (
    <Page
      title="Hosting contracts"
      description="Doors and fobs work whether or not a site has one."
      actions={[statement, buy]}
    >
      <OnlyAtProvider to="see every client's contracts" />
      <Section flush>
        <ContractTable />
      </Section>
      <Section title="Sites" description="Not found means that a site has never had a contract." flush>
        <DataTable
          label="Sites"
          name="sites"
          endpoint={hostingSiteApi.list}
          defaultSort="name"
          searchLabel="Search site, owner"
          filters={<ChoiceFilter name="state" label="Hosting" options={HOSTING_STATE_LABELS} />}
          rowKey={(site) => site.siteId}
          columns={[
            { title: 'Site', sort: 'name', cell: (site) => site.name },
            { title: 'Owner', cell: (site) => site.ownerName },
            { title: 'Hosting', tight: true, cell: (site) => <HostingBadge state={site.state} /> },
            {
              title: 'Hosted until',
              sort: 'hostedUntil',
              tight: true,
              cell: ({ hostedUntil }) => hostedUntil && formatLocalDate(hostedUntil),
            },
          ]}
          empty={
            <EmptyState icon={Building} title="No sites yet">
              Hosting is bought for a site, so add one first.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
