import { quoteApi as api, QUOTE_STATE_LABELS, quotableSiteApi } from '#contracts/quotes.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { notFound } from '#platform/errors.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { writeQuotePdf } from './quote-pdf.ts'
import { listQuotes, presentQuote, readBasket, readQuote } from './read-quotes.ts'
import { quoteSource } from './search-source.ts'
import { findSite, listSites } from './sites.ts'
import { transfer } from './transfer.ts'
import { createQuote, quotes, reRequestQuote, updateQuote } from './write-quotes.ts'

export const quotesManifest: Manifest = {
  name: 'quotes',
  searchSources: [quoteSource],
  personalData: impersonal('QUOTE_READ', 'quote'),
  transfer,
  handlers: [
    handleWaiting(api.list, listQuotes),
    handleWaitingExport(api.list, listQuotes, {
      title: 'Quotes',
      entity: 'quote',
      columns: {
        Quote: (it) => it.quoteNumber,
        Reference: (it) => it.reference,
        Site: (it) => it.siteName,
        Owner: (it) => it.ownerName,
        Requested: (it) => formatInstant(it.requestedAt),
        State: (it) => QUOTE_STATE_LABELS[it.state],
        'Total (£)': (it) => it.total / 100,
      },
    }),
    handleWaiting(api.get, readQuote),
    handleWaiting(api.create, async (context, input) =>
      presentQuote(context, await createQuote(context, input)),
    ),
    handleWaiting(api.update, async (context, input) =>
      presentQuote(context, await updateQuote(context, input)),
    ),
    handleWaiting(api.reRequest, async (context, key) =>
      presentQuote(context, await reRequestQuote(context, key)),
    ),
    handle(api.usage, (context, { quoteId }) => quotes.usage(context, quoteId)),
    handle(api.remove, async (context, { quoteId }) =>
      quotes.remove(context, await quotes.lock(context, quoteId)),
    ),
    handleWaiting(api.basket, readBasket),
    handleWaiting(api.pdf, writeQuotePdf),
    handleWaiting(quotableSiteApi.list, listSites),
    handleWaiting(quotableSiteApi.get, async (context, { siteId }) => {
      const site = await findSite(context, siteId)
      if (!site) throw notFound('site')
      return site
    }),
  ],
}
