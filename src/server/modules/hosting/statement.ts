import type { OutputOf } from '#contracts/core/endpoint.ts'
import { MAX_PAGE_SIZE, type Page } from '#contracts/core/lists.ts'
import type { HostingContract, HostingSite, hostingContractApi } from '#contracts/hosting.ts'
import { HOSTING_STATE_LABELS, hostingDayAt } from '#domain/shop/hosting.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { drawLongTable } from '#platform/pdf/draw-table.ts'
import { INK, makeRoom, type Pdf, printable, writePdf } from '#platform/pdf/write-pdf.ts'
import { findRow } from '#platform/records/references.ts'
import { client } from '#schema/clients.ts'
import { listContracts } from './read-contracts.ts'
import { listSites } from './read-sites.ts'

const TITLE = 'Subscription statement'

async function everyRow<Row>(
  read: (paging: { page: number; per_page: number }) => Promise<Page<Row>>,
): Promise<Row[]> {
  const rows: Row[] = []
  for (let page = 1; ; page++) {
    const { datums } = await read({ page, per_page: MAX_PAGE_SIZE })
    rows.push(...datums)
    if (datums.length < MAX_PAGE_SIZE) return rows
  }
}

/** It is read through the lists, so it shows nothing that they would not. */
export async function writeStatement(
  context: WaitingContext,
): Promise<OutputOf<typeof hostingContractApi.statement>> {
  const sites = await everyRow((paging) => listSites(context, { ...paging, sort: 'name' }))
  const contracts = await everyRow((paging) =>
    listContracts(context, { ...paging, sort: 'siteName', isRunning: true }),
  )
  const { name, now } = await context.transaction(async (work) => {
    work.audit({ entity: 'hosting_contract', action: 'export', recordId: null, label: TITLE })
    return { name: (await findRow(work, client, work.clientId)).name, now: work.now }
  })
  const today = hostingDayAt(now)

  const body = await writePdf({ title: `${TITLE}: ${name}`, createdAt: now }, async (pdf) => {
    pdf.font('bold').fontSize(18).fillColor(INK.brand).text(TITLE).moveDown(0.3)
    pdf.font('regular').fontSize(11).fillColor(INK.text)
    pdf.text(`${printable(name)}, on ${formatLocalDate(today)}`)
    await drawSites(pdf, sites)
    await drawContracts(pdf, contracts)
    drawNote(pdf, 'This is not an invoice. Doors and fobs work whether or not a site has a contract.')
  })
  return { contentType: 'application/pdf', fileName: `subscription-statement-${today}.pdf`, body }
}

function drawHeading(pdf: Pdf, text: string): void {
  makeRoom(pdf, 90)
  pdf.font('bold').fontSize(12).fillColor(INK.text).moveDown(1.4).text(text).moveDown(0.3)
}

function drawNote(pdf: Pdf, text: string): void {
  pdf.font('regular').fontSize(8.5).fillColor(INK.dimmed).moveDown().text(text)
}

async function drawSites(pdf: Pdf, sites: HostingSite[]): Promise<void> {
  drawHeading(pdf, 'Sites')
  if (sites.length === 0) return drawNote(pdf, 'There are no sites.')
  await drawLongTable(pdf, {
    shares: [0.35, 0.35, 0.15, 0.15],
    headings: ['Site', 'Owner', 'Hosting', 'Hosted until'],
    rows: sites.map(({ name, ownerName, state, hostedUntil }) =>
      [name, ownerName, HOSTING_STATE_LABELS[state], hostedUntil ? formatLocalDate(hostedUntil) : ''].map(
        printable,
      ),
    ),
  })
}

async function drawContracts(pdf: Pdf, contracts: HostingContract[]): Promise<void> {
  drawHeading(pdf, 'Contracts in force or still to start')
  if (contracts.length === 0) return drawNote(pdf, 'There are none.')
  const total = contracts.reduce((sum, { order }) => sum + (order?.price ?? 0), 0)
  const rows = contracts.map(({ siteName, purchaserName, poNumber, startDate, endDate, order }) => [
    siteName,
    purchaserName,
    [order && `Order ${order.orderNumber}`, poNumber].filter(Boolean).join('\n'),
    formatLocalDate(startDate),
    formatLocalDate(endDate),
    order ? formatMoney(order.price) : '',
  ])
  await drawLongTable(pdf, {
    shares: [0.22, 0.22, 0.16, 0.13, 0.13, 0.14],
    headings: ['Site', 'Purchaser', 'Order and PO', 'First day', 'Last day', 'Before VAT'],
    isNumeric: [false, false, false, false, false, true],
    endsInTotal: true,
    rows: [...rows, ['Total', '', '', '', '', formatMoney(total)]].map((row) => row.map(printable)),
  })
  if (contracts.some(({ order }) => !order))
    drawNote(pdf, 'A price is shown only to the client that paid it.')
}
