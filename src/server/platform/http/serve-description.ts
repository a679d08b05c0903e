import { createGunzip, gzipSync } from 'node:zlib'
import type { FastifyInstance } from 'fastify'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import { describeApi } from './openapi.ts'

/** It is some megabytes, and a twentieth of that when packed. So it is made when first asked for, and kept packed. */
export function serveDescription(app: FastifyInstance, endpoints: readonly Endpoint[]): void {
  let packed: Buffer | undefined
  app.get('/api/openapi.json', (request, reply) => {
    packed ??= gzipSync(JSON.stringify(describeApi(endpoints)))
    reply.type('application/json; charset=utf-8').header('vary', 'accept-encoding')
    if (/\bgzip\b/.test(request.headers['accept-encoding'] ?? ''))
      return reply.header('content-encoding', 'gzip').send(packed)
    return reply.send(createGunzip().end(packed))
  })
}
