import {
  AREA_STATUS_LABELS,
  FINDING_LABELS,
  type TransferChoices,
  type TransferPlan,
  transferApi,
} from '#contracts/transfer.ts'
import { conflict, forbidden } from '#platform/errors.ts'
import { handleWaiting, type WaitingContext } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { writeTable } from '#platform/spreadsheets/write-table.ts'
import { platformPart } from './platform-part.ts'
import { transferSite } from './transfer-site.ts'

/** Thrown to undo a dry run, with whatever it had audited, queued or signalled. */
class Rehearsed extends Error {
  readonly plan: TransferPlan

  constructor(plan: TransferPlan) {
    super('The transfer was only rehearsed')
    this.plan = plan
  }
}

function requireWholeClient({ actor }: WaitingContext): void {
  if (actor.siteIds) throw forbidden('Someone who is limited to some sites cannot transfer one')
}

async function rehearse(context: WaitingContext, choices: TransferChoices): Promise<TransferPlan> {
  requireWholeClient(context)
  const { actor, platform } = context
  return platform.transactions
    .acrossClients('staff', async (work) => {
      throw new Rehearsed(
        await transferSite(work, platform.manifests, actor, choices, (plan) => !plan.isBlocked),
      )
    })
    .catch((error: unknown) => {
      if (error instanceof Rehearsed) return error.plan
      throw error
    })
}

async function transfer(
  context: WaitingContext,
  { fingerprint, ...choices }: TransferChoices & { fingerprint: string },
): Promise<TransferPlan> {
  requireWholeClient(context)
  const { actor, platform } = context
  return platform.transactions.acrossClients('staff', (work) =>
    transferSite(work, platform.manifests, actor, choices, (plan) => {
      const obstacle = plan.findings.find(({ kind }) => kind === 'blocks')
      if (obstacle) throw conflict(`Nothing was transferred. ${obstacle.title}: ${obstacle.names[0]}`)
      if (plan.fingerprint !== fingerprint)
        throw conflict('Something has changed since the dry run, so nothing was transferred. Run it again')
      return true
    }),
  )
}

export const transferManifest: Manifest = {
  name: 'transfer',
  personalData: impersonal(null, 'site_transfer'),
  handlers: [
    handleWaiting(transferApi.dryRun, rehearse),
    handleWaiting(transferApi.download, async (context, { format, ...choices }) => {
      const { siteName, findings, counts, areas } = await rehearse(context, choices)
      const rows = [
        ...findings.flatMap(({ kind, title, outcome, names }) =>
          names.map((name) => [FINDING_LABELS[kind], title, name, outcome]),
        ),
        ...counts.map(({ label, count }) => ['What moves', label, count, null]),
        ...areas.map(({ name, status }) => ['Areas', null, name, AREA_STATUS_LABELS[status]]),
      ]
      return writeTable(format, `Transfer of ${siteName}`, ['Part', 'Subject', 'Item', 'Outcome'], rows)
    }),
    handleWaiting(transferApi.transfer, transfer),
  ],
  transfer: platformPart,
}
