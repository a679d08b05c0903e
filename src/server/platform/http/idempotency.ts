import { createHash } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import { download, type Endpoint } from '#contracts/core/endpoint.ts'
import { Refused } from '../errors.ts'
import type { Platform } from '../platform.ts'
import type { Actor } from './actor.ts'
import type { UploadedFile } from './handler.ts'

export const REPLAYED_HEADER = 'idempotent-replayed'
export const KEY_PATTERN = /^[\x20-\x7e]{1,255}$/
/** A larger file is streamed, and so cannot be compared before it is used. */
const LARGEST_UPLOAD_MEGABYTES = 20

export interface KeyedCall {
  actor: Actor
  key: string
  /** All that makes it this request and no other. */
  request: object
  /** Its first transaction is its only one, and returns its reply. */
  isOneTransaction: boolean
  /** Does the work, through this platform's transactions. */
  run(this: void, platform: Platform): Promise<unknown>
  /** Called if the outcome is an earlier call's. */
  onReplay(this: void): void
}

/** Carries out a call at most once for each key, and gives every repeat the first outcome. */
export type RunOnce = (platform: Platform, call: KeyedCall) => Promise<unknown>

export function takesIdempotencyKey({ method, access, output, upload }: Endpoint): boolean {
  if (method !== 'POST' || output === download) return false
  if (access === 'public' || access === 'device' || access === 'session') return false
  return (upload?.maxMegabytes ?? 0) <= LARGEST_UPLOAD_MEGABYTES
}

/** Other methods are safe to repeat as they are. A POST that cannot keep the promise says so. */
export function idempotencyKeyOf(endpoint: Endpoint, request: FastifyRequest): string | undefined {
  const key = request.headers['idempotency-key']
  if (key === undefined || endpoint.method !== 'POST') return undefined
  if (!takesIdempotencyKey(endpoint)) throw new Refused(400, 'This call does not take an Idempotency-Key')
  if (typeof key !== 'string' || !KEY_PATTERN.test(key))
    throw new Refused(400, 'An Idempotency-Key must have 1 to 255 plain characters. A UUID is a good one')
  return key
}

export function summariseUpload({ bytes, ...rest }: UploadedFile): object {
  return { ...rest, digest: createHash('sha256').update(bytes).digest('base64') }
}
