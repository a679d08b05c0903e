import { and, inArray } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { StatusResult, udnApi } from '#contracts/udns.ts'
import { OPEN_RMA_STATUSES, rmaName } from '#domain/hardware/rma-flow.ts'
import { NEXT_UDN_STATUSES, UDN_STATUS_LABELS, type UdnStatus } from '#domain/hardware/udn-status.ts'
import { anyOf } from '#domain/words.ts'
import { LISTED_TWICE, repeatFinder, takeAway } from '#modules/stockroom/index.ts'
import { isAnyTextOf } from '#platform/database/columns.ts'
import { rma } from '#schema/rmas.ts'
import type { Reading } from './read-udns.ts'
import { lockUnits, readUnits, setStatus, type Unit } from './register.ts'
import { auditAtProvider, type RegisterWork, within } from './register-work.ts'

export const NOT_IN_REGISTER = 'It was never generated, and no stockroom has had it'
const MOST_NAMED = 20

type Change = ParsedInputOf<typeof udnApi.importStatus>
type Verdict = Pick<StatusResult, 'action' | 'message'>

const refused = (message: string): Verdict => ({ action: 'error', message })
const leavesStock = (status: UdnStatus): boolean => status !== 'manufactured' && status !== 'tested'

function judge(
  { provider }: RegisterWork,
  unit: Unit,
  status: UdnStatus,
  openRma: string | undefined,
): Verdict {
  if (unit.status === status) return { action: 'unchanged', message: null }
  if (openRma) return refused(`${openRma} is open for it, and sets its status`)
  if (unit.stockState === 'fitted')
    return refused(`${unit.holderName} has it fitted. Add an RMA to have it back`)
  if (unit.holderId && unit.holderId !== provider.clientId)
    return refused(`${unit.holderName} has it in stock. Add an RMA to have it back`)
  const next = NEXT_UDN_STATUSES[unit.status]
  if (!next.includes(status)) {
    const choices = anyOf(next)
    return refused(`It is ${unit.status}, so it can only become ${choices}`)
  }
  return {
    action: 'update',
    message: unit.holderId && leavesStock(status) ? 'It leaves your stockroom' : null,
  }
}

/** Changes those that it can, and says why not of the others. A dry run only says. */
export async function updateStatus(
  work: RegisterWork,
  readings: readonly Reading[],
  { status, note, dryRun }: Change,
): Promise<{ results: StatusResult[] }> {
  const udns = readings.filter((it) => !it.problem).map((it) => it.udn)
  const units = new Map((await (dryRun ? readUnits : lockUnits)(work.db, udns)).map((it) => [it.udn, it]))
  const open = await work.db
    .select()
    .from(rma)
    .where(and(isAnyTextOf(rma.udn, udns), inArray(rma.status, OPEN_RMA_STATUSES)))
  const openRmas = new Map(open.map((it) => [it.udn, rmaName(it)]))

  const isRepeat = repeatFinder()
  const results = readings.map(({ row, udn, problem }): StatusResult => {
    const objection = problem ?? (isRepeat(udn) ? LISTED_TWICE : null)
    const unit = objection ? undefined : units.get(udn)
    const verdict = unit
      ? judge(work, unit, status, openRmas.get(udn))
      : refused(objection ?? NOT_IN_REGISTER)
    return { row, udn, before: unit?.status ?? null, ...verdict }
  })
  const changed = results.filter((it) => it.action === 'update').map((it) => it.udn)
  if (dryRun || changed.length === 0) return { results }

  const label = UDN_STATUS_LABELS[status]
  const leaving = leavesStock(status) ? changed.filter((udn) => units.get(udn)?.holderId) : []
  if (leaving.length > 0) {
    const action = status === 'dispatched' ? 'transferred-out' : 'written-off'
    await within(work, work.provider.clientId, (inside) =>
      takeAway(inside, leaving, { action, note: note ?? label }),
    )
  }
  await setStatus(work, changed, status, note)
  await auditAtProvider(work, {
    entity: 'udn_device',
    action: 'update',
    recordId: null,
    label: changed.length > MOST_NAMED ? `${changed.length} units` : changed.join(', '),
    after: { status: label, note },
  })
  return { results }
}
