import * as z from 'zod'
import { FEWEST_DAYS, KINDS_OF_HISTORY, type KindOfHistory, MOST_DAYS } from '#domain/history/retention.ts'
import { endpoint } from './core/endpoint.ts'
import { id, instant, name, version } from './core/fields.ts'

function days(kind: KindOfHistory): z.ZodInt {
  const range = `Choose from ${FEWEST_DAYS[kind]} to ${MOST_DAYS[kind].toLocaleString('en-GB')} days`
  return z.int().min(FEWEST_DAYS[kind], range).max(MOST_DAYS[kind], range)
}

const periods = z.object({
  eventDays: days('events').nullable().describe('Null keeps them for ever'),
  stillDays: days('stills'),
  auditDays: days('audit').nullable().describe('Null keeps them for ever'),
})

const retention = z.object({
  retentionId: id,
  ...periods.shape,
  hold: z.object({ at: instant, by: z.string(), reason: z.string() }).nullable(),
  /** Set while the day's grace is running. */
  purgesFrom: instant.nullable(),
  /** The latest that deleted anything. */
  lastPurge: z.object({ at: instant, count: z.int() }).nullable(),
  version: z.int(),
})
export type Retention = z.infer<typeof retention>

const expired = z.object({
  kind: z.enum(KINDS_OF_HISTORY),
  what: z.string(),
  before: instant,
  count: z.int(),
})
export type Expired = z.infer<typeof expired>

export const retentionApi = {
  get: endpoint({
    method: 'GET',
    path: '/retention',
    summary: 'Read how long events, camera stills and audit entries are kept',
    access: 'PRIVACY_RETAIN',
    input: z.object({}),
    output: retention,
  }),
  update: endpoint({
    method: 'PATCH',
    path: '/retention',
    summary: 'Change how long history is kept. After a period is shortened, nothing is deleted for a day',
    access: 'PRIVACY_RETAIN',
    input: periods.partial().extend({ version }),
    output: retention,
  }),
  preview: endpoint({
    method: 'POST',
    path: '/retention/preview-change',
    summary: 'Count what is already older than these periods. A period that is left out is the present one',
    access: 'PRIVACY_RETAIN',
    input: periods.partial().extend({ version }),
    output: z.object({ expired: z.array(expired) }),
    rateLimit: 30,
  }),
  hold: endpoint({
    method: 'PUT',
    path: '/retention/hold',
    summary: 'Stop all deleting of history, and all erasure, until the hold is lifted',
    access: 'PRIVACY_RETAIN',
    input: z.object({ reason: name }),
    output: retention,
  }),
  release: endpoint({
    method: 'DELETE',
    path: '/retention/hold',
    summary: 'Lift the hold. Deleting begins again a day later',
    access: 'PRIVACY_RETAIN',
    input: z.object({}),
    output: retention,
  }),
}
