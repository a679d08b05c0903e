import { max } from 'drizzle-orm'
import { ingestHistory } from '#modules/events/index.ts'
import { hashPassword } from '#modules/identity/index.ts'
import { DAY_MS } from '#platform/clock.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'
import { randomToken } from '#platform/secrets.ts'
import { client } from '#schema/clients.ts'
import { lastRead } from '#schema/events.ts'
import { resetDemoPasswords } from './accounts.ts'
import { answerOldAlarms } from './alarms.ts'
import { addApiKeys } from './api-keys.ts'
import { addBackOffice } from './back-office.ts'
import { addBadgeDesigns } from './badges.ts'
import { buildClients } from './build-clients.ts'
import { addCatalogue } from './catalogue.ts'
import { addCommissionedBlock } from './commissioned-block.ts'
import { addDataRequests } from './data-requests.ts'
import { addDownloads } from './downloads.ts'
import { addFaults } from './faults.ts'
import { addFirmware } from './firmware.ts'
import { inventHistory } from './history.ts'
import { addInvitations } from './invitations.ts'
import { addLogos } from './logos.ts'
import { addNoticeBoards } from './notice-boards.ts'
import { addNoticeMessages } from './notice-messages.ts'
import { addOrders } from './orders.ts'
import { addPlanAndCamera } from './plan-and-camera.ts'
import { addPortraits } from './portraits.ts'
import { loadNeighbourhood } from './regulars.ts'
import { addScheduledReports } from './scheduled-reports.ts'
import { addScreens } from './screens.ts'
import { correctAShift, inventShifts, noteShifts } from './shifts.ts'
import { addWebhooks } from './webhooks.ts'

const HISTORY_DAYS = 35

/** Builds the demo's estate if it is not there, and brings its history up to now. Returns its clients' ids. */
export async function prepareDemo(platform: Platform): Promise<string[]> {
  const { transactions, manifests, config } = platform
  const passwordHash = await hashPassword(config.demoPassword ?? randomToken())
  const { isNew, clients } = await transactions.acrossClients('demo', async (work) => {
    const isNew = (await work.db.$count(client)) === 0
    if (isNew) await buildClients(work, manifests, passwordHash)
    else await resetDemoPasswords(work, passwordHash)
    return { isNew, clients: await work.db.select().from(client) }
  })
  if (isNew) await addLogos(platform)
  if (isNew) await addPortraits(platform)
  if (isNew) await addFirmware(platform)
  if (isNew) await addDownloads(platform)

  for (const { clientId } of clients) await catchUp(platform, clientId, isNew)
  if (isNew) await transactions.acrossClients('demo', addWebhooks)
  if (isNew) await addFaults(platform)
  // Its reads would otherwise be taken for the end of the history.
  if (isNew) await addCommissionedBlock(platform)
  if (isNew) await addPlanAndCamera(platform)
  if (isNew) await transactions.acrossClients('demo', addInvitations)
  if (isNew) await transactions.acrossClients('demo', addScheduledReports)
  if (isNew) await transactions.acrossClients('demo', addApiKeys)
  if (isNew) await transactions.acrossClients('demo', addNoticeBoards)
  if (isNew) await addNoticeMessages(platform)
  if (isNew) await transactions.acrossClients('demo', addScreens)
  if (isNew) await addCatalogue(platform)
  if (isNew) await transactions.acrossClients('demo', addBadgeDesigns)
  if (isNew) await transactions.acrossClients('demo', addOrders)
  if (isNew) await transactions.acrossClients('demo', addBackOffice)
  if (isNew) await transactions.acrossClients('demo', addDataRequests)
  return clients.map(({ clientId }) => clientId)
}

/** Fills in the time since the last read, so that a demo which was stopped for a week has no hole. */
async function catchUp(platform: Platform, clientId: string, isNew: boolean): Promise<void> {
  const inClient = <T>(run: (work: ClientWork) => Promise<T>): Promise<T> =>
    platform.transactions.asSystem(clientId, run)
  const nowMs = platform.clock.now().getTime()
  const { outings, shifts } = await inClient(async (work) => {
    const { latest } = only(await work.db.select({ latest: max(lastRead.at) }).from(lastRead))
    const fromMs = Math.max(nowMs - HISTORY_DAYS * DAY_MS, latest ? Date.parse(latest) : 0)
    return {
      outings: inventHistory(await loadNeighbourhood(work), fromMs, nowMs),
      shifts: await inventShifts(work, fromMs, nowMs),
    }
  })
  await ingestHistory(platform, clientId, [...outings, ...shifts])
  await inClient((work) => noteShifts(work, shifts))
  if (isNew) await inClient((work) => correctAShift(work, shifts))
  await answerOldAlarms(platform, clientId)
}
