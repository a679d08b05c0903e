import * as z from 'zod'
import { endpoint, noInput } from './core/endpoint.ts'
import { id, instant } from './core/fields.ts'

/** What each instance says of itself, with every heartbeat. */
const instanceReport = z.object({
  /** New at each start. */
  runId: id,
  name: z.string(),
  version: z.string(),
  startedAt: instant,
  isDraining: z.boolean(),
  memoryBytes: z.int(),
  hubCount: z.int(),
  pool: z.object({ size: z.int(), busy: z.int(), waiting: z.int() }),
  storage: z.object({
    location: z.string(),
    /** What is wrong with the file store, as seen from there. */
    fault: z.string().nullable(),
    /** On the data folder's disk. */
    freeBytes: z.int().nullable(),
  }),
})
export type InstanceReport = z.infer<typeof instanceReport>

const instance = instanceReport.extend({
  /** It runs the agents of virtual controllers. */
  isHost: z.boolean(),
  /** It answered this request. */
  isThisOne: z.boolean(),
  agentCount: z.int(),
})
export type Instance = z.infer<typeof instance>

export const AGE_BANDS = ['under_1m', '1m_to_10m', '10m_to_1h', '1h_to_1d', 'over_1d'] as const
/** A revocation is compiled into lists, and then waits for each controller that has the fob. */
export const REVOCATION_STAGES = ['compiling', 'online', 'offline'] as const

const revocations = z.object({
  stage: z.enum(REVOCATION_STAGES),
  /** Fobs while compiling, and then one for each fob at each controller. */
  byAge: z.record(z.enum(AGE_BANDS), z.int()),
  oldestSeconds: z.int(),
})
export type Revocations = z.infer<typeof revocations>

const laggard = z.object({
  controllerId: id,
  controllerName: z.string(),
  clientName: z.string(),
  online: z.boolean(),
  count: z.int(),
  oldestSeconds: z.int(),
})
export type Laggard = z.infer<typeof laggard>

const queue = z.object({
  name: z.string(),
  /** In UTC. */
  cron: z.string().nullable(),
  /** Due now. */
  waiting: z.int(),
  /** Put off until later, which includes those that are to be tried again. */
  deferred: z.int(),
  running: z.int(),
  /** Out of tries. A scheduled job's failure is not counted once a later run has succeeded. */
  failed: z.int(),
  longestWaitSeconds: z.int(),
  lastFailedAt: instant.nullable(),
  lastSucceededAt: instant.nullable(),
})
export type Queue = z.infer<typeof queue>

const HEALTH_PARTS = [
  'restore',
  'instances',
  'files',
  'agents',
  'revocations',
  'events',
  'backups',
  'jobs',
  'outbox',
] as const

const concern = z.object({
  part: z.enum(HEALTH_PARTS),
  severity: z.enum(['fault', 'warning']),
  message: z.string(),
})
export type Concern = z.infer<typeof concern>

const figures = z.object({
  checkedAt: instant,
  instances: z.array(instance),
  database: z.object({ kind: z.enum(['embedded', 'server']), version: z.string(), byteCount: z.int() }),
  fleet: z.object({
    agentsConnected: z.int(),
    agentsAway: z.int(),
    controllersOnline: z.int(),
    controllersOffline: z.int(),
  }),
  revocations: z.array(revocations),
  /** The controllers whose revocations have waited longest. */
  laggards: z.array(laggard),
  /** How long the oldest event that each has yet to take has waited. */
  consumers: z.array(z.object({ name: z.string(), lagSeconds: z.int() })),
  outbox: z.object({
    held: z.int(),
    withheld: z.int(),
    waiting: z.int(),
    failed: z.int(),
    longestWaitSeconds: z.int(),
  }),
  backups: z.object({
    lastGood: z.object({ takenAt: instant, location: z.string(), byteCount: z.int().nullable() }).nullable(),
    /** Only if none has succeeded since. */
    lastFailure: z.object({ at: instant, cause: z.string() }).nullable(),
    isRestoreUnfinished: z.boolean(),
  }),
  queues: z.array(queue),
})
export type Figures = z.infer<typeof figures>

const ofQueue = z.strictObject({ queue: z.string().regex(/^[\w-]{1,100}$/, 'Not the name of a queue') })

export const systemHealthApi = {
  get: endpoint({
    method: 'GET',
    path: '/system/health',
    summary: 'Say how the whole installation stands, and what is wrong with it, worst first',
    access: 'SYSTEM_DEBUG',
    input: noInput,
    output: figures.extend({ concerns: z.array(concern) }),
  }),
  retryJobs: endpoint({
    method: 'POST',
    path: '/system/queue/{queue}/retry',
    summary: "Give each of a queue's failed jobs one more try",
    access: 'SYSTEM_DEBUG',
    input: ofQueue,
    output: z.object({ count: z.int() }),
  }),
  discardJobs: endpoint({
    method: 'POST',
    path: '/system/queue/{queue}/discard',
    summary: "Give up on a queue's failed jobs",
    access: 'SYSTEM_DEBUG',
    input: ofQueue,
    output: z.object({ count: z.int() }),
  }),
}
