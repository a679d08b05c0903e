import type { Platform } from '../platform.ts'

/** A kind of background work. It is retried if it throws, so it must be safe to run twice. */
export interface Job<Payload extends object = object> {
  name: string
  /** When to run it unasked, in UTC. */
  cron?: string
  run(platform: Platform, payload: Payload): Promise<void>
}

export function job<Payload extends object = object>(definition: Job<Payload>): Job<Payload> {
  return definition
}

export interface QueuedJob {
  name: string
  data: object
  startAfter?: string
}
