import { eq } from 'drizzle-orm'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import { type Quote, type quoteApi, quoteTitle } from '#contracts/quotes.ts'
import { NOT_WORKED_OUT } from '#domain/quotes/quote.ts'
import { explain } from '#domain/quotes/work-out.ts'
import { formatMoney, formatVatRate } from '#domain/shop/money.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { readSettings } from '#modules/shop-orders/index.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { drawTable } from '#platform/pdf/draw-table.ts'
import { INK, makeRoom, type Pdf, writePdf } from '#platform/pdf/write-pdf.ts'
import { findRow } from '#platform/records/references.ts'
import { client } from '#schema/clients.ts'
import { readQuote } from './read-quotes.ts'

const WARNINGS = {
  current: null,
  'out-of-date': 'Out of date: the site has changed since this was requested',
  'out-of-reach': 'Unchecked: the site has gone, or can no longer be seen',
}
const TERMS = 'An order is charged at the prices of the day on which it is placed.'

function drawHeading(pdf: Pdf, text: string): void {
  makeRoom(pdf, 80)
  pdf.moveDown(1.5).font('bold').fontSize(11).fillColor(INK.brand).text(text).moveDown(0.3)
}

function drawPrices(pdf: Pdf, { lines, net, vatByRate, total }: Quote): void {
  drawHeading(pdf, 'Parts')
  drawTable(pdf, {
    shares: [0.15, 0.37, 0.12, 0.13, 0.09, 0.14],
    headings: ['Code', 'Part', 'Quantity', 'Each', 'VAT', 'Amount'],
    isNumeric: [false, false, true, true, true, true],
    rows: lines
      .filter((line) => line.quantity > 0)
      .map(({ code, name, quantity, unitPrice, vatRate }) => [
        code,
        name,
        String(quantity),
        formatMoney(unitPrice),
        formatVatRate(vatRate),
        formatMoney(quantity * unitPrice),
      ]),
  })
  drawTable(pdf, {
    shares: [0.84, 0.16],
    isNumeric: [true, true],
    isKeptWhole: true,
    endsInTotal: true,
    rows: [
      ['Before VAT', formatMoney(net)],
      ...vatByRate.map(({ vatRate, vat }) => [`VAT at ${formatVatRate(vatRate)}`, formatMoney(vat)]),
      ['Total', formatMoney(total)],
    ],
  })
}

function drawQuote(pdf: Pdf, quote: Quote, parties: string[][]): void {
  pdf.font('bold').fontSize(18).fillColor(INK.brand).text(quoteTitle(quote)).moveDown(0.4)
  const warning = WARNINGS[quote.state]
  if (warning) pdf.fontSize(11).fillColor('#c92a2a').text(warning).moveDown(0.5)
  drawTable(pdf, {
    shares: [0.2, 0.8],
    rows: [
      ...parties,
      ['Site', `${quote.siteName}, of ${quote.ownerName}`],
      ...(quote.reference ? [['Reference', quote.reference]] : []),
      ['Requested', formatInstant(quote.requestedAt)],
    ],
  })
  drawPrices(pdf, quote)
  if (quote.gaps.length > 0) {
    drawHeading(pdf, 'Needed, but not in the catalogue or the total')
    drawTable(pdf, { shares: [0.3, 0.7], rows: quote.gaps.map(({ lacking, reason }) => [lacking, reason]) })
  }
  if (quote.lines.length > 0) {
    drawHeading(pdf, 'Why each part is here')
    const rows = quote.lines.flatMap((line) =>
      explain(line).map((why, index) => [index ? '' : line.name, why]),
    )
    drawTable(pdf, { shares: [0.3, 0.7], rows })
  }
  makeRoom(pdf, 50)
  pdf.moveDown(1.5).font('regular').fontSize(8.5).fillColor(INK.dimmed).text(`${NOT_WORKED_OUT} ${TERMS}`)
}

export async function writeQuotePdf(
  context: WaitingContext,
  key: { quoteId: string },
): Promise<OutputOf<typeof quoteApi.pdf>> {
  const quote = await readQuote(context, key)
  const buyer = await context.transaction((work) => findRow(work, client, work.clientId))
  const providers = await context.platform.transactions.readAcrossClients('related-clients', (db) =>
    db.select({ name: client.name }).from(client).where(eq(client.isProvider, true)),
  )
  const { legalName } = await context.transaction(readSettings)
  const parties = [...providers.map(({ name }) => ['From', legalName ?? name]), ['For', buyer.name]]
  const heading = {
    title: `${quoteTitle(quote)}: ${quote.siteName}`,
    createdAt: context.platform.clock.now().toISOString(),
    footnote: quote.state === 'out-of-date' ? 'Out of date' : undefined,
  }
  const body = await writePdf(heading, (pdf) => drawQuote(pdf, quote, parties))
  return { contentType: 'application/pdf', fileName: `quote-${quote.quoteNumber}.pdf`, body }
}
