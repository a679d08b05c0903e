import type * as z from 'zod'
import type { Access, Endpoint, OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { ClientWork } from '../database/work.ts'
import { unauthenticated } from '../errors.ts'
import type { Platform } from '../platform.ts'
import type { Actor } from './actor.ts'
import type { DeviceCookie } from './credentials.ts'

export interface UploadedFile {
  name: string
  bytes: Buffer
  /** The form's other parts. */
  fields: Record<string, string>
}

/** Its bytes throw if it is cut short, or as soon as it passes its limit. */
export interface ArrivingFile {
  name: string | undefined
  bytes: AsyncIterable<Uint8Array>
}

/** The little of HTTP that a handler may need. */
export interface Exchange {
  address: string
  userAgent: string | undefined
  isWebsite: boolean
  /** Sets the session cookie, or clears it. */
  setSessionCookie(token: string | null): void
  /** The secret that the device sent, whether or not it is good. */
  deviceSecret: string | undefined
  setDeviceCookie(secret: string | null): void
  readUpload(): Promise<UploadedFile>
  /** The file alone, as it arrives, for one that is too large to hold. */
  streamUpload<T>(take: (file: ArrivingFile) => Promise<T>): Promise<T>
}

/** What most handlers get: the caller, inside a transaction confined to their client and sites. */
export interface Context extends ClientWork {
  actor: Actor
}

export interface PublicContext extends Exchange {
  platform: Platform
}

export interface WaitingContext extends PublicContext {
  actor: Actor
  transaction<T>(this: void, run: (context: Context) => Promise<T>): Promise<T>
}

export interface Handler {
  endpoint: Endpoint
  /** Calls to it leave the session's idle timer running. */
  isPassive?: boolean
  /** It opens one transaction, whose result is its reply. */
  isOneTransaction?: boolean
  /** Which cookie holds the device's secret, if not a phone's. */
  deviceCookie?: DeviceCookie
  /** Says whose a device's secret is, or throws. What it returns is passed to `run`. */
  identifyDevice?(platform: Platform, secret: string): Promise<unknown>
  run(context: PublicContext, actor: Actor | undefined, input: never, device?: unknown): Promise<unknown>
}

type Guarded = Endpoint<z.ZodObject, z.ZodType, Exclude<Access, 'public' | 'device'>>
type Public = Endpoint<z.ZodObject, z.ZodType, 'public'>
export type ForDevice = Endpoint<z.ZodObject, z.ZodType, 'device'>
type Run<C, E extends Endpoint> = (context: C, input: ParsedInputOf<E>) => Promise<OutputOf<E>>

/** Handles an endpoint in one confined transaction. */
export function handle<E extends Guarded>(endpoint: E, run: Run<Context, E>): Handler {
  const handler = handleWaiting(endpoint, ({ transaction }, input) =>
    transaction((context) => run(context, input)),
  )
  return { ...handler, isOneTransaction: true }
}

/**
 * Handles an endpoint that hashes, reads files or waits for something. It opens its own transactions
 * and waits between them, as the embedded database has only one connection.
 */
export function handleWaiting<E extends Guarded>(endpoint: E, run: Run<WaitingContext, E>): Handler {
  return {
    endpoint,
    run(context, actor, input) {
      if (!actor) throw unauthenticated()
      const { transactions } = context.platform
      const transaction: WaitingContext['transaction'] = (inside) =>
        transactions.confined(actor, actor, (work) => inside({ ...work, actor }))
      return run({ ...context, actor, transaction }, input)
    },
  }
}

export function handlePublic<E extends Public>(endpoint: E, run: Run<PublicContext, E>): Handler {
  return { endpoint, run: (context, _actor, input) => run(context, input) }
}

export function handleDevice<E extends ForDevice, Device>(
  endpoint: E,
  identifyDevice: (platform: Platform, secret: string) => Promise<Device>,
  run: (context: PublicContext, device: Device, input: ParsedInputOf<E>) => Promise<OutputOf<E>>,
): Handler {
  return {
    endpoint,
    identifyDevice,
    run: (context, _actor, input, device) => run(context, device as Device, input),
  }
}
