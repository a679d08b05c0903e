import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Calculator } from 'react-bootstrap-icons'
import { quoteApi, quoteTitle } from '#contracts/quotes.ts'
import { formatMoney } from '#domain/shop/money.ts'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { QuoteBadge, quoteActions, toQuote } from './quote-actions.tsx'

export function QuotesPage(): ReactNode {
  const request: Action = addAction(
    'Request a quote',
    useCan()('QUOTE_ADD'),
    linkOptions({ to: '/management/quote/create' }),
  )
  return (
    <Page
      title="Quotes"
      description="What a site needs, worked out from its areas and doors."
      actions={[request]}
    >
      <Section flush>
        <DataTable
          label="Quotes"
          endpoint={quoteApi.list}
          exportable
          defaultSort="-quoteNumber"
          searchLabel="Search by number, site, owner or reference"
          rowKey={(quote) => quote.quoteId}
          rowMenu={(quote) => ({ name: quoteTitle(quote), actions: quoteActions(quote) })}
          columns={[
            {
              title: 'Quote',
              sort: 'quoteNumber',
              tight: true,
              cell: (quote) => <TextLink {...toQuote(quote.quoteId)}>{quoteTitle(quote)}</TextLink>,
            },
            { title: 'Site', sort: 'siteName', cell: (quote) => quote.siteName },
            { title: 'Owner', minor: true, cell: (quote) => quote.ownerName },
            { title: 'Reference', minor: true, cell: (quote) => quote.reference },
            {
              title: 'Requested',
              sort: 'requestedAt',
              tight: true,
              cell: (quote) => formatInstant(quote.requestedAt),
            },
            { title: 'Total', sort: 'total', tight: true, cell: (quote) => formatMoney(quote.total) },
            { title: 'State', cell: (quote) => <QuoteBadge state={quote.state} /> },
          ]}
          empty={
            <EmptyState icon={Calculator} title="No quotes yet" actions={[request]}>
              Choose a site, and see the controllers, readers and fobs that it needs, at your prices.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
