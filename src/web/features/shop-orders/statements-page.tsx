import { Button } from '@mantine/core'
import type { ReactNode } from 'react'
import { Download, FileEarmarkText } from 'react-bootstrap-icons'
import { type Statement, statementApi } from '#contracts/shop-orders.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { monthInWords } from '#domain/shop/months.ts'
import { download } from '#kit/actions/download.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { ORDERS_CRUMB } from './order-actions.tsx'

function downloadButton({ month }: Statement): ReactNode {
  const save = (): void => download(statementApi.pdf, { month })
  return (
    <Button
      size="compact-sm"
      variant="default"
      leftSection={<Download aria-hidden />}
      aria-label={`PDF for ${monthInWords(month)}`}
      onClick={save}
    >
      PDF
    </Button>
  )
}

export function StatementsPage(): ReactNode {
  const { datums } = useLoaded(statementApi.list, {})
  return (
    <Page
      title="Monthly statements"
      crumbs={[ORDERS_CRUMB]}
      description="With monthly billing, an order is on the statement for the month in which it is dispatched."
    >
      <Section flush>
        {datums.length === 0 ? (
          <EmptyState icon={FileEarmarkText} title="No statements yet" withHelp>
            The first comes once an order that is billed monthly has been dispatched. Only the provider can
            turn monthly billing on.
          </EmptyState>
        ) : (
          <Rows
            label="Statements"
            rows={datums}
            rowKey={(it) => it.month}
            columns={[
              { title: 'Month', cell: (it) => monthInWords(it.month) },
              { title: 'Orders', cell: (it) => it.orders },
              { title: 'Before VAT', minor: true, cell: (it) => formatMoney(it.net) },
              { title: 'VAT', minor: true, cell: (it) => formatMoney(it.vat) },
              { title: 'Total', cell: (it) => formatMoney(it.total) },
              {
                title: 'E-mailed',
                cell: (it) => (it.mailedAt ? formatInstant(it.mailedAt) : <Muted>Not yet</Muted>),
              },
              { title: 'Statement', cell: downloadButton },
            ]}
          />
        )}
      </Section>
    </Page>
  )
}
