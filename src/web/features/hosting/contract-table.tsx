import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { CloudCheck } from 'react-bootstrap-icons'
import { hostingContractApi } from '#contracts/hosting.ts'
import { HOSTING_STATE_LABELS } from '#domain/shop/hosting.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { toContract, useContractActions } from './contract-actions.tsx'
import { ContractBadge, remarkOn } from './hosting-badge.tsx'

const { 'not-found': _, ...STATES } = HOSTING_STATE_LABELS
const CONTRACT_STATES = { ...STATES, inactive: 'Inactive or still to start' }

function Beneath({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="xs" c="dimmed" fw={400} mt={2}>
      {children}
    </Text>
  )
}

export function ContractTable({ siteId }: { siteId?: string }): ReactNode {
  const actionsOf = useContractActions()
  return (
    <DataTable
      label="Hosting contracts"
      name={siteId && 'contracts'}
      endpoint={hostingContractApi.list}
      fixed={{ siteId }}
      exportable
      defaultSort="-endDate"
      searchLabel="Search site, client, PO"
      filters={<ChoiceFilter name="state" label="State" options={CONTRACT_STATES} />}
      rowKey={(row) => row.hostingContractId}
      rowMenu={(row) => ({ name: row.siteName, actions: actionsOf(row) })}
      columns={[
        {
          title: 'Site',
          sort: 'siteName',
          cell: (row) => (
            <>
              <TextLink {...toContract(row.hostingContractId)}>{row.siteName}</TextLink>
              <Beneath>{row.ownerName ?? 'Site out of reach'}</Beneath>
            </>
          ),
        },
        {
          title: 'State',
          tight: true,
          cell: (row) => (
            <>
              <ContractBadge contract={row} />
              <Beneath>{remarkOn(row)}</Beneath>
            </>
          ),
        },
        { title: 'Last day', sort: 'endDate', tight: true, cell: (row) => formatLocalDate(row.endDate) },
        { title: 'Purchaser', cell: (row) => row.purchaserName },
        { title: 'Installer', cell: (row) => row.installerName },
        { title: 'PO number', cell: (row) => row.poNumber },
        {
          title: 'Dispatched',
          sort: 'dispatchDate',
          tight: true,
          cell: (row) => formatInstant(row.dispatchDate).slice(0, 10),
        },
      ]}
      empty={
        <EmptyState icon={CloudCheck} title="No hosting contracts yet">
          Where the provider sells hosting in the shop, a site's contract starts when its order is dispatched.
        </EmptyState>
      }
    />
  )
}
