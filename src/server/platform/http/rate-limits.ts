import rateLimit from '@fastify/rate-limit'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { MINUTE_MS } from '../clock.ts'
import { tooMany } from '../errors.ts'
import type { Platform } from '../platform.ts'
import { sharedRateLimits } from './shared-rate-limits.ts'

const REMAINING = 'x-ratelimit-remaining'

type Standing = Record<'x-ratelimit-limit' | typeof REMAINING | 'x-ratelimit-reset', number>

declare module 'fastify' {
  interface FastifyInstance {
    /** Counts a request against its API key's limit, if it has a key, and throws once that is passed. */
    countKeyRequest(request: FastifyRequest): Promise<void>
  }
  interface FastifyRequest {
    keyStanding: Standing | undefined
  }
}

/** An endpoint may have a limit for each caller, and an API key has one over all its calls. */
export async function addRateLimits(app: FastifyInstance, { config, transactions }: Platform): Promise<void> {
  await app.register(rateLimit, {
    global: false,
    ...(config.databaseUrl && { store: sharedRateLimits(transactions) }),
    hook: 'preHandler',
    keyGenerator: (request) => request.actor?.userId ?? request.device?.key ?? request.ip,
    errorResponseBuilder: (_request, { max, after }) =>
      tooMany(`The limit is ${max} of these requests a minute. Try again in ${after}`),
  })

  const count = app.createRateLimit({
    max: (request) => request.actor?.apiKey?.requestsPerMinute ?? 0,
    timeWindow: MINUTE_MS,
  })
  app.decorateRequest('keyStanding', undefined)
  app.decorate('countKeyRequest', async (request: FastifyRequest) => {
    if (!request.actor?.apiKey) return
    const counted = await count(request)
    if (counted.isAllowed) return
    const { max, remaining, ttl, ttlInSeconds, isExceeded } = counted
    request.keyStanding = {
      'x-ratelimit-limit': max,
      [REMAINING]: remaining,
      'x-ratelimit-reset': ttlInSeconds,
    }
    if (isExceeded) throw tooMany(`This key's limit is ${max} requests a minute`, Math.max(ttl, 1))
  })
  app.addHook('onSend', (request, reply, _payload, done) => {
    if (request.keyStanding) showNearerLimit(reply, request.keyStanding)
    done()
  })
}

function showNearerLimit(reply: FastifyReply, ofKey: Standing): void {
  const atEndpoint = Number(reply.getHeader(REMAINING) ?? Number.POSITIVE_INFINITY)
  if (ofKey[REMAINING] < atEndpoint) reply.headers(ofKey)
}
