import * as z from 'zod'
import type { Permission } from '../permissions.ts'

/**
 * Who may call an endpoint.
 * - `public`: anyone.
 * - `device`: a device that holds a secret of its own, and no user's session.
 * - `session`: anyone signed in, even while they must still change their password or set up two-factor sign-in.
 * - `user`: anyone signed in.
 * - a permission, or several: a user who holds them all.
 */
export type Access = 'public' | 'device' | 'session' | 'user' | Permission | readonly Permission[]

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

export interface Endpoint<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  Rule extends Access = Access,
> {
  method: Method
  /** Below `/api`, with parameters in braces: `/fob/{fobId}`. */
  path: string
  summary: string
  access: Rule
  /** The path's parameters together with the query (GET, DELETE) or the JSON body. */
  input: Input
  output: Output
  /** The status of success, where it is not 200 (or 204, for no output). */
  status?: 201 | 202
  /** The body is a multipart form with a `file` of at most this size. Other input goes in the query. */
  upload?: {
    maxMegabytes: number
    /** What the form's `options` part may hold, as JSON. */
    options?: z.ZodType
  }
  /** Requests a minute from one user, API key or device, or from one address before signing in. */
  rateLimit?: number
  /** A write that an administrator may still make while the client is locked out. */
  despiteLockOut?: boolean
  /** An API key may call it, though its access is `user`. */
  alsoForKeys?: boolean
}

export function endpoint<Input extends z.ZodObject, Output extends z.ZodType, const Rule extends Access>(
  definition: Endpoint<Input, Output, Rule>,
): Endpoint<Input, Output, Rule> {
  return definition
}

/** What a caller sends. */
export type InputOf<E extends Endpoint> = z.input<E['input']>
/** What a handler receives. */
export type ParsedInputOf<E extends Endpoint> = z.output<E['input']>
export type OutputOf<E extends Endpoint> = z.output<E['output']>

export const noInput = z.object({})
export const noOutput = z.void()

/** The output of an endpoint that replies with a file rather than JSON. */
export const download = z.object({
  contentType: z.string(),
  /** With a name the browser saves the file; without one it shows it. */
  fileName: z.string().optional(),
  /** Of a body that is streamed. With it, a download that is cut short is seen to have failed. */
  byteCount: z.int().optional(),
  body: z.custom<Uint8Array | AsyncIterable<string | Uint8Array>>(),
})
