import { AGE_BANDS } from '#contracts/system-health.ts'
import { type Reading, reading } from '#platform/monitoring/reading.ts'
import type { Platform } from '#platform/platform.ts'
import { countEventsStored } from './backlogs.ts'
import { readFigures } from './figures.ts'

const JOB_STATES = ['waiting', 'deferred', 'running', 'failed'] as const
const MESSAGE_STATES = ['held', 'withheld', 'waiting', 'failed'] as const

/** All but `agent_connections` are of the whole installation, and so are the same from every instance. */
export async function readMetrics(platform: Platform): Promise<Reading[]> {
  const { instances, database, fleet, revocations, consumers, outbox, backups, queues } =
    await readFigures(platform)
  return [
    reading('instances', 'Instances that are alive', instances.length),
    reading('database_bytes', 'The size of the database', database.byteCount),
    reading(
      'agent_connections',
      'Agents that are connected to this instance',
      instances.find((it) => it.isThisOne)?.agentCount ?? 0,
    ),
    reading('agents', 'Agents that are enrolled', [
      [fleet.agentsConnected, { state: 'connected' }],
      [fleet.agentsAway, { state: 'away' }],
    ]),
    reading('controllers', 'Controllers that have ever connected', [
      [fleet.controllersOnline, { state: 'online' }],
      [fleet.controllersOffline, { state: 'offline' }],
    ]),
    reading(
      'pending_revocations',
      'Removals of a fob that are not yet confirmed, by what they wait for and for how long',
      revocations.flatMap(({ stage, byAge }) => AGE_BANDS.map((age) => [byAge[age], { stage, age }])),
    ),
    reading(
      'oldest_pending_revocation_seconds',
      'How long the oldest has waited',
      revocations.map(({ stage, oldestSeconds }) => [oldestSeconds, { stage }]),
    ),
    reading('events_stored_total', 'Events that have been stored', await countEventsStored(platform)),
    reading(
      'event_consumer_lag_seconds',
      'How long the oldest event that a consumer has yet to take has waited',
      consumers.map(({ name, lagSeconds }) => [lagSeconds, { consumer: name }]),
    ),
    reading(
      'jobs',
      'Background jobs that are not done',
      queues.flatMap((queue) => JOB_STATES.map((state) => [queue[state], { queue: queue.name, state }])),
    ),
    reading(
      'oldest_waiting_job_seconds',
      'How long a job that is due has waited to start',
      queues.map(({ name, longestWaitSeconds }) => [longestWaitSeconds, { queue: name }]),
    ),
    reading(
      'outbox_messages',
      'Messages that have not been sent, and still could be',
      MESSAGE_STATES.map((state) => [outbox[state], { state }]),
    ),
    reading(
      'oldest_waiting_message_seconds',
      'Held and withheld messages are left out',
      outbox.longestWaitSeconds,
    ),
    reading(
      'last_backup_timestamp_seconds',
      'When the last good backup was taken, or 0',
      backups.lastGood ? Date.parse(backups.lastGood.takenAt) / 1000 : 0,
    ),
    reading('last_backup_failed', 'Whether the latest backup failed', backups.lastFailure ? 1 : 0),
    reading(
      'restore_unfinished',
      'Whether a restore is waiting for staff',
      Number(backups.isRestoreUnfinished),
    ),
  ]
}
