import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Retention, retentionApi } from '#contracts/retention.ts'
import { GRACE_HOURS, isShortened, type Periods } from '#domain/history/retention.ts'
import { addMs, HOUR_MS } from '#platform/clock.ts'
import type { AuditValues } from '#platform/database/tables.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, invalid, only } from '#platform/errors.ts'
import type { Context } from '#platform/http/handler.ts'
import { retention } from '#schema/retention.ts'

type Settings = typeof retention.$inferSelect
type Change = ParsedInputOf<typeof retentionApi.update>
type InClient = Pick<ClientWork, 'db' | 'clientId'>

const NO_HOLD = { heldAt: null, heldBy: null, holdReason: null }

export async function readSettings({ db, clientId }: InClient): Promise<Settings> {
  return only(await db.select().from(retention).where(eq(retention.clientId, clientId)))
}

/** Each chunk of a purge takes this too, so nothing more is deleted once a hold has been placed. */
export async function lockSettings(work: InClient): Promise<Settings> {
  await takeTurn(work, 'retention')
  return readSettings(work)
}

export async function saveSettings({ db }: Pick<ClientWork, 'db'>, settings: Settings): Promise<Settings> {
  await db.update(retention).set(settings).where(eq(retention.clientId, settings.clientId))
  return settings
}

export const isInGrace = ({ purgesFrom }: Settings, now: string): boolean =>
  purgesFrom !== null && purgesFrom > now

const periodsOf = ({ eventDays, stillDays, auditDays }: Periods): Periods => ({
  eventDays,
  stillDays,
  auditDays,
})

export function present(settings: Settings, now: string): Retention {
  const { retentionId, heldAt, heldBy, holdReason, purgesFrom, lastPurgeAt, lastPurgeCount, version } =
    settings
  return {
    retentionId,
    ...periodsOf(settings),
    hold: heldAt ? { at: heldAt, by: heldBy ?? '', reason: holdReason ?? '' } : null,
    purgesFrom: isInGrace(settings, now) ? purgesFrom : null,
    lastPurge: lastPurgeAt ? { at: lastPurgeAt, count: lastPurgeCount ?? 0 } : null,
    version,
  }
}

/** The periods as a change would leave them. */
export function periodsAfter(settings: Settings, change: Change): Periods {
  if (change.version !== undefined && change.version !== settings.version)
    throw conflict('Someone else has changed these periods since you opened them. Reload and try again')
  const {
    eventDays = settings.eventDays,
    stillDays = settings.stillDays,
    auditDays = settings.auditDays,
  } = change
  if (eventDays !== null && stillDays > eventDays)
    throw invalid('stillDays', `A still cannot be kept for longer than its event, which is ${eventDays} days`)
  return { eventDays, stillDays, auditDays }
}

export function auditRetention(
  work: ClientWork,
  { retentionId }: Settings,
  action: string,
  values: { before?: AuditValues; after?: AuditValues },
): void {
  work.audit({ entity: 'retention', action, recordId: retentionId, label: 'Retention', ...values })
}

const inWords = ({ eventDays, stillDays, auditDays }: Periods): AuditValues =>
  Object.fromEntries(
    Object.entries({ events: eventDays, cameraStills: stillDays, auditEntries: auditDays }).map(
      ([kind, days]) => [kind, days === null ? 'For ever' : `${days} ${days === 1 ? 'day' : 'days'}`],
    ),
  )

export const endOfGrace = (now: string): string => addMs(now, GRACE_HOURS * HOUR_MS)

export async function changePeriods(work: ClientWork, change: Change): Promise<Settings> {
  const settings = await lockSettings(work)
  const periods = periodsAfter(settings, change)
  auditRetention(work, settings, 'update', { before: inWords(settings), after: inWords(periods) })
  const purgesFrom = isShortened(settings, periods) ? endOfGrace(work.now) : settings.purgesFrom
  return saveSettings(work, { ...settings, ...periods, purgesFrom, version: settings.version + 1 })
}

export async function placeHold(context: Context, { reason }: { reason: string }): Promise<Settings> {
  const settings = await lockSettings(context)
  if (settings.heldAt)
    throw conflict(`${settings.heldBy} has already put history on hold: ${settings.holdReason}`)
  auditRetention(context, settings, 'hold', { after: { reason } })
  return saveSettings(context, {
    ...settings,
    heldAt: context.now,
    heldBy: context.actor.displayName,
    holdReason: reason,
  })
}

export async function liftHold(work: ClientWork): Promise<Settings> {
  const settings = await lockSettings(work)
  if (!settings.heldAt) return settings
  auditRetention(work, settings, 'lift-hold', { before: { reason: settings.holdReason } })
  return saveSettings(work, { ...settings, ...NO_HOLD, purgesFrom: endOfGrace(work.now) })
}
