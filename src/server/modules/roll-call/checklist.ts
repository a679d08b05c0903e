import type { RollCall, RollCallEntry } from '#contracts/roll-calls.ts'
import { clueTo, describeCount } from '#domain/roll-call/standing.ts'
import { describeRead } from '#domain/roll-call/whereabouts.ts'
import { formatInstant, localDateAt } from '#domain/time/time-zones.ts'
import type { ReportFile } from '#modules/reports/index.ts'
import { forEachPaced } from '#platform/pacing.ts'
import { INK, makeRoom, type Pdf, printable, widthOf, writePdf } from '#platform/pdf/write-pdf.ts'
import { titleOf } from './record-file.ts'

const BOX = 14
const PADDING = 6
/** For visitors. */
const BLANK_LINES = 5

interface Line {
  isTicked: boolean
  name: string
  detail: string
  remarks: string
}

function lineOf(entry: RollCallEntry, { beganAt, timeZone }: RollCall): Line {
  const { name, detail, places, accountedAt, accountedBy, lastRead } = entry
  const remarks = accountedAt
    ? [`${accountedBy}, ${formatInstant(accountedAt, timeZone)}`]
    : [clueTo(entry, beganAt), lastRead && describeRead(lastRead, timeZone)]
  return {
    isTicked: accountedAt !== null,
    name,
    detail: detail ?? places.join(', '),
    remarks: remarks.filter(Boolean).join('\n'),
  }
}

function drawLine(pdf: Pdf, line: Line): void {
  const { left } = pdf.page.margins
  const half = { width: (widthOf(pdf) - BOX - 4 * PADDING) / 2 }
  const [name, detail, remarks] = [printable(line.name), printable(line.detail), printable(line.remarks)]
  const nameHeight = pdf.font('bold').fontSize(10.5).heightOfString(name, half)
  pdf.font('regular').fontSize(8.5)
  const heights = [
    nameHeight + pdf.heightOfString(detail, half),
    pdf.heightOfString(remarks, half),
    BOX + PADDING,
  ]
  const height = Math.max(...heights) + 2 * PADDING
  makeRoom(pdf, height)

  const top = pdf.y + PADDING
  const x = left + BOX + 2 * PADDING
  pdf
    .rect(left, top + 3, BOX, BOX)
    .lineWidth(1)
    .stroke(INK.text)
  if (line.isTicked)
    pdf
      .moveTo(left + 3, top + 10)
      .lineTo(left + 6, top + 14)
      .lineTo(left + 11, top + 6)
      .lineWidth(1.6)
      .stroke(INK.text)
  pdf.fillColor(INK.text).text(detail, x, top + nameHeight, half)
  pdf.text(remarks, x + half.width + 2 * PADDING, top + 1, half)
  pdf.font('bold').fontSize(10.5).text(name, x, top, half)
  const bottom = top - PADDING + height
  pdf
    .moveTo(left, bottom)
    .lineTo(left + widthOf(pdf), bottom)
    .lineWidth(0.5)
    .stroke(INK.line)
  pdf.x = left
  pdf.y = bottom
}

/** For a clipboard, when phones fail. */
export async function checklistOf(rollCall: RollCall, now: string): Promise<ReportFile> {
  const { siteName, timeZone, beganAt, beganBy, warnings, entries } = rollCall
  const title = `${titleOf(rollCall)} at ${siteName}`
  const blank: Line = { isTicked: false, name: '', detail: '', remarks: '' }
  const lines = [
    ...entries.map((it) => lineOf(it, rollCall)),
    ...Array.from({ length: BLANK_LINES }, () => blank),
  ]

  const body = await writePdf({ title, createdAt: now }, async (pdf) => {
    pdf.font('bold').fontSize(20).text(printable(title)).moveDown(0.2)
    pdf.font('regular').fontSize(10)
    pdf.text(printable(`Started ${formatInstant(beganAt, timeZone)} by ${beganBy}.`))
    pdf.text(`${describeCount(rollCall)}, as at ${formatInstant(now, timeZone)}.`).moveDown(0.6)
    if (warnings.length > 0) {
      pdf.font('bold').fontSize(9).text('Someone may be inside who is not on this list')
      pdf
        .font('regular')
        .text(warnings.map((it) => printable(it.message)).join('\n'))
        .moveDown(0.6)
    }
    await forEachPaced(lines, (line) => drawLine(pdf, line))
  })
  const fileName = `${titleOf(rollCall)} list ${localDateAt(beganAt, timeZone)}.pdf`
  return { contentType: 'application/pdf', fileName, body }
}
