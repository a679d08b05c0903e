import { buffer } from 'node:stream/consumers'
import { and, between, eq, ne, type SQL } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { MOST_UDNS_AT_ONCE, type udnApi } from '#contracts/udns.ts'
import { DEVICE_TYPES, type DeviceType } from '#domain/hardware/device-types.ts'
import {
  type Box,
  LABEL_STOCKS,
  type LabelStock,
  labelAt,
  labelsOnPage,
  pageSizeOf,
} from '#domain/hardware/label-stocks.ts'
import type { Db } from '#platform/database/work.ts'
import { Invalid, invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { forEachPaced } from '#platform/pacing.ts'
import { drawBarcode, type Encode, loadEncoder } from '#platform/pdf/draw-barcode.ts'
import { openPdf, type Pdf } from '#platform/pdf/write-pdf.ts'
import { udnDevice } from '#schema/udns.ts'
import { readUdn } from './read-udns.ts'
import { readUnits } from './register.ts'
import { auditAtProvider, inRegister } from './register-work.ts'
import { NOT_IN_REGISTER } from './update-status.ts'

type Request = ParsedInputOf<typeof udnApi.labels>
type Label = { udn: string; deviceType: DeviceType }

const POINTS_IN_MM = 72 / 25.4
const MOST_PROBLEMS_SHOWN = 10

/** In the order given. One that is listed twice gets two labels, as for a unit and its box. */
async function listed(db: Db, given: readonly string[]): Promise<Label[]> {
  const readings = given.map(readUdn)
  const udns = readings.map((it) => it.udn)
  const units = new Map((await readUnits(db, udns)).map((it) => [it.udn, it]))
  const problems = readings.flatMap(({ udn, problem }) => {
    const status = units.get(udn)?.status
    const message = problem ?? (status ? status === 'scrapped' && 'It is scrapped' : NOT_IN_REGISTER)
    return message ? [{ property: 'udns', message: `${udn}: ${message}` }] : []
  })
  if (problems.length > 0) throw new Invalid(problems.slice(0, MOST_PROBLEMS_SHOWN))
  return udns.flatMap((udn) => units.get(udn) ?? [])
}

async function matching(db: Db, property: string, where: SQL): Promise<Label[]> {
  const { udn, deviceType, status } = udnDevice
  const labels = await db
    .select({ udn, deviceType })
    .from(udnDevice)
    .where(and(where, ne(status, 'scrapped')))
    .orderBy(udn)
    .limit(MOST_UDNS_AT_ONCE + 1)
  const [first, last] = [labels[0], labels[MOST_UDNS_AT_ONCE - 1]]
  if (!first) throw invalid(property, 'The register has no such units, or they are all scrapped')
  if (labels.length <= MOST_UDNS_AT_ONCE) return labels
  const limit = MOST_UDNS_AT_ONCE.toLocaleString('en-GB')
  throw invalid(
    property,
    `A PDF holds at most ${limit} labels. Print the range ${first.udn} to ${last?.udn} first`,
  )
}

function findLabels(db: Db, { udnBatchId, fromUdn, toUdn, udns }: Request): Promise<Label[]> {
  if ([udnBatchId, fromUdn ?? toUdn, udns].filter(Boolean).length !== 1)
    throw invalid('udnBatchId', 'Choose one of a batch, a range or a list')
  if (udns) return listed(db, udns)
  if (udnBatchId) return matching(db, 'udnBatchId', eq(udnDevice.udnBatchId, udnBatchId))
  if (!fromUdn || !toUdn) throw invalid(fromUdn ? 'toUdn' : 'fromUdn', 'A range needs both its ends')
  if (toUdn < fromUdn) throw invalid('toUdn', 'The last UDN comes before the first')
  return matching(db, 'toUdn', between(udnDevice.udn, fromUdn, toUdn))
}

function drawLabel(
  pdf: Pdf,
  encode: Encode,
  { udn, deviceType }: Label,
  stock: LabelStock,
  label: Box,
): void {
  const [side, top] = stock.margin
  const [y, height] = [label.y + top, label.height - 2 * top]
  const centred = (text: string, font: string, size: number, at: number): void => {
    pdf.font(font).fontSize(size)
    pdf.text(text, label.x + (label.width - pdf.widthOfString(text)) / 2, at, { lineBreak: false })
  }
  const bars = {
    x: label.x + side,
    y: y + 0.2 * height,
    width: label.width - 2 * side,
    height: 0.53 * height,
  }
  drawBarcode(pdf, encode('code128', udn) ?? [], bars)
  centred(DEVICE_TYPES[deviceType].label, 'regular', 0.15 * height, y)
  centred(udn, 'bold', 0.22 * height, y + 0.75 * height)
}

export async function printLabels(
  context: WaitingContext,
  request: Request,
): Promise<OutputOf<typeof udnApi.labels>> {
  const stock = LABEL_STOCKS[request.labelStock]
  const onPage = labelsOnPage(stock)
  if (request.startAt > onPage)
    throw invalid(
      'startAt',
      stock.sheet ? `This sheet has ${onPage} labels` : 'A roll starts at its next label',
    )
  const { labels, title, now } = await inRegister(context, async (work) => {
    const labels = await findLabels(work.db, request)
    const title = `Labels ${labels[0]?.udn} to ${labels.at(-1)?.udn}`
    const after = { labels: labels.length }
    await auditAtProvider(work, {
      entity: 'udn_device',
      action: 'print',
      recordId: null,
      label: title,
      after,
    })
    return { labels, title, now: work.now }
  })

  const encode = await loadEncoder()
  const pdf = await openPdf({ title, createdAt: now }, { autoFirstPage: false })
  const body = buffer(pdf)
  const { width, height } = pageSizeOf(stock)
  await forEachPaced(labels, (label, index) => {
    const position = (request.startAt - 1 + index) % onPage
    if (index === 0 || position === 0)
      pdf.addPage({ size: [width * POINTS_IN_MM, height * POINTS_IN_MM], margin: 0 }).scale(POINTS_IN_MM)
    drawLabel(pdf, encode, label, stock, labelAt(stock, position))
  })
  pdf.end()
  return { contentType: 'application/pdf', fileName: `${title}.pdf`, body: await body }
}
