import { sql } from 'drizzle-orm'
import { describedBy, pathTo, type SearchSource } from '#platform/records/search-source.ts'
import { quote } from '#schema/quotes.ts'

const TITLE = sql`'Quote ' || ${quote.quoteNumber}`

export const quoteSource: SearchSource = {
  type: 'Quote',
  table: quote,
  name: TITLE,
  details: sql`concat_ws(' ', ${TITLE}, ${quote.reference})`,
  show: () => ({
    url: pathTo('/management/quote', quote.quoteId),
    description: describedBy(quote.siteName, quote.reference),
  }),
}
