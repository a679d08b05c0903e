import type { IncomingHttpHeaders } from 'node:http'
import type { FastifyInstance } from 'fastify'
import type { Platform } from '../platform.ts'

/** A request from an outside service, just as it was signed. */
export interface Callback {
  /** Under the public URL, with its query. */
  url: string
  headers: IncomingHttpHeaders
  body: string
}

/** Where an outside service posts its news. It has no session, so `receive` must check its signature. */
export interface CallbackRoute {
  path: string
  receive(platform: Platform, callback: Callback): Promise<void>
}

export async function registerCallbacks(app: FastifyInstance, platform: Platform): Promise<void> {
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers()
    scope.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body))

    for (const route of platform.manifests.flatMap((manifest) => manifest.callbacks ?? [])) {
      scope.post<{ Body?: string }>(route.path, async ({ url, headers, body = '' }, reply) => {
        await route.receive(platform, { url: platform.publicUrl() + url, headers, body })
        return reply.code(204).send()
      })
    }
  })
}
