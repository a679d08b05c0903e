import { Readable } from 'node:stream'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type * as z from 'zod'
import { download, type Endpoint } from '#contracts/core/endpoint.ts'
import { check } from '#contracts/core/problems.ts'
import { APPLICATION_HEADER, hasJsonBody } from '#contracts/core/request.ts'
import { Invalid, notFound, Refused } from '../errors.ts'
import type { Platform } from '../platform.ts'
import type { Actor, Identity } from './actor.ts'
import { credentialsOf, DEVICE_COOKIE, SESSION_COOKIE, setSecretCookie } from './credentials.ts'
import { explainNotFound } from './elsewhere.ts'
import { type AdmittedDevice, admit, admitDevice } from './guard.ts'
import type { Handler, PublicContext } from './handler.ts'
import { idempotencyKeyOf, REPLAYED_HEADER, type RunOnce, summariseUpload } from './idempotency.ts'
import { readUpload, streamUpload } from './uploads.ts'

declare module 'fastify' {
  interface FastifyRequest {
    actor: Actor | undefined
    device: AdmittedDevice | undefined
  }
}

export interface HttpOptions {
  identity: Identity
  runOnce: RunOnce
}

export function registerEndpoint(
  app: FastifyInstance,
  platform: Platform,
  { identity, runOnce }: HttpOptions,
  handler: Handler,
): void {
  const { endpoint, deviceCookie = DEVICE_COOKIE } = handler
  app.route({
    method: endpoint.method,
    url: `/api${endpoint.path.replace(/\{(\w+)\}/g, ':$1')}`,
    config: endpoint.rateLimit ? { rateLimit: { max: endpoint.rateLimit, timeWindow: '1 minute' } } : {},
    async onRequest(request) {
      if (endpoint.access === 'device') request.device = await admitDevice(platform, handler, request)
      else await admit(platform, identity, handler, request)
    },
    async handler(request, reply) {
      const context: PublicContext = {
        platform,
        address: request.ip,
        userAgent: request.headers['user-agent'],
        isWebsite: request.headers[APPLICATION_HEADER] === 'website',
        setSessionCookie: (token) => setSecretCookie(reply, platform.config, SESSION_COOKIE, token),
        deviceSecret: credentialsOf(request, platform.config, deviceCookie)?.token,
        setDeviceCookie: (secret) => setSecretCookie(reply, platform.config, deviceCookie, secret),
        readUpload: () => readUpload(endpoint, request),
        streamUpload: (take) => streamUpload(endpoint, request, take),
      }
      const { actor } = request
      const input = readInput(endpoint, request)
      const key = idempotencyKeyOf(endpoint, request)
      const run = (within: PublicContext): Promise<unknown> =>
        handler.run(within, actor, input as never, request.device?.identity)
      try {
        if (!actor || key === undefined) return send(endpoint, reply, await run(context))

        const upload = endpoint.upload && (await context.readUpload())
        const output = await runOnce(platform, {
          actor,
          key,
          request: { path: endpoint.path, input, upload: upload && summariseUpload(upload) },
          isOneTransaction: handler.isOneTransaction === true,
          run: (watched) =>
            run({ ...context, platform: watched, ...(upload && { readUpload: async () => upload }) }),
          onReplay: () => void reply.header(REPLAYED_HEADER, 'true'),
        })
        return send(endpoint, reply, output)
      } catch (error) {
        throw actor ? await explainNotFound(error, { platform, identity, actor, endpoint, input }) : error
      }
    },
  })
}

function readInput(endpoint: Endpoint, request: FastifyRequest): Record<string, unknown> {
  const given = hasJsonBody(endpoint) ? (request.body ?? {}) : withoutBlanks(request.query as object)
  if (typeof given !== 'object' || Array.isArray(given))
    throw new Refused(400, 'The body must be a JSON object')

  const path = request.params as object
  const checked = check(endpoint.input, { ...given, ...path })
  if (checked.ok) return checked.value
  const hasMalformedId = checked.problems.some(({ property }) => property.endsWith('Id') && property in path)
  throw hasMalformedId ? notFound('record') : new Invalid(checked.problems)
}

/** `?sort=&page=` asks for the defaults. */
function withoutBlanks(query: object): object {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''))
}

function send(endpoint: Endpoint, reply: FastifyReply, output: unknown): FastifyReply {
  reply.header('cache-control', 'no-store')
  if (output === undefined) return reply.code(204).send()
  if (endpoint.output !== download) return reply.code(endpoint.status ?? 200).send(output)

  const { contentType, fileName, byteCount, body } = output as z.infer<typeof download>
  if (byteCount !== undefined) reply.header('content-length', byteCount)
  if (fileName)
    reply.header('content-disposition', `attachment; filename="${fileName.replace(/[^\w. -]/g, '_')}"`)
  return reply
    .type(contentType)
    .send(body instanceof Uint8Array ? body : Readable.from(body, { objectMode: false }))
}
