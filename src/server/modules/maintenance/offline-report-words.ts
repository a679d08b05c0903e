import { type FleetDevice, HARDWARE_PAGE } from '#contracts/maintenance.ts'
import { DEVICE_KIND_LABELS } from '#domain/hardware/concerns.ts'
import type { Schedule } from '#domain/hardware/report-schedule.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { amountOf } from '#domain/words.ts'
import type { MailContent } from '#modules/messages/index.ts'

/** Mail programs cut off a long message. */
const MOST_LISTED = 300

interface Report {
  clientId: string
  name: string
  schedule: Schedule
  now: string
}

function lineFor({ name, kind, udn, outOfTouchSince, timeZone }: FleetDevice): string {
  const since = outOfTouchSince ? ` since ${formatInstant(outOfTouchSince, timeZone)}` : ''
  return `${DEVICE_KIND_LABELS[kind]} ${name}${udn ? ` (${udn})` : ''}: offline${since}`
}

/** A paragraph for each site. A customer's is headed with its name too. */
function listBySite({ clientId }: Report, devices: readonly FleetDevice[]): string[] {
  const sites = new Map<string, string>()
  for (const device of devices) {
    const heading =
      device.clientId === clientId ? device.siteName : `${device.clientName}: ${device.siteName}`
    sites.set(device.siteId, `${sites.get(device.siteId) ?? heading}\n${lineFor(device)}`)
  }
  return [...sites.values()]
}

function headline(count: number): string {
  if (count === 0) return 'nothing is offline'
  return amountOf(count, 'device is offline', 'devices are offline')
}

/** One is sent even when all is well, so that silence is never mistaken for good news. */
export function wordReport(
  report: Report,
  offline: readonly FleetDevice[],
): MailContent & { subject: string } {
  const { name, schedule, now } = report
  const paragraphs = [
    `This is the ${schedule} report for ${name}, as things stood at ${formatInstant(now)}.`,
    ...listBySite(report, offline.slice(0, MOST_LISTED)),
  ]
  if (offline.length > MOST_LISTED) paragraphs.push(`Only the first ${MOST_LISTED} are listed here.`)
  paragraphs.push(
    offline.length === 0
      ? 'No comm device or controller has lost its link.'
      : 'Their doors go on working as before, but no change reaches them. A fob that has been blocked since then still opens them.',
  )
  return {
    subject: `Offline comms report: ${headline(offline.length)}`,
    paragraphs,
    action: { label: 'See what needs a visit', path: HARDWARE_PAGE },
  }
}
