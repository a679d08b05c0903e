import cookie from '@fastify/cookie'
import helmet from '@fastify/helmet'
import multipart from '@fastify/multipart'
import websocket from '@fastify/websocket'
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyRequest,
  LogController,
} from 'fastify'
import { HUB_PATH } from '#contracts/core/hub.ts'
import { forbidden, unauthenticated } from '../errors.ts'
import { Hub } from '../live/hub.ts'
import { tileSources } from '../map-tiles.ts'
import { cardFormDirectives } from '../payments/stripe-settings.ts'
import type { Platform, SocketRoute } from '../platform.ts'
import { type Identity, isShutOut, lockedOut } from './actor.ts'
import { registerCallbacks } from './callbacks.ts'
import { type Credentials, credentialsOf, isSameOrigin } from './credentials.ts'
import { type HttpOptions, registerEndpoint } from './endpoints.ts'
import { replyToError } from './error-replies.ts'
import { paceHandshakes } from './pace-handshakes.ts'
import { registerProbes } from './probes.ts'
import { addRateLimits } from './rate-limits.ts'
import { replyWithRequestIds, requestIdsBehind } from './request-ids.ts'
import { serveDescription } from './serve-description.ts'
import { serveWebApp } from './web-app.ts'

const MAX_MESSAGE_BYTES = 1024 * 1024
const DRAIN_MS = 5000
/** A connection that is still shaking hands cannot be drained, so this also bounds the wait to stop. */
const TLS_HANDSHAKE_MS = 15_000

export async function createHttpServer(platform: Platform, options: HttpOptions): Promise<FastifyInstance> {
  const { config, manifests, tls } = platform
  const app = Fastify({
    https: tls ? { cert: tls.cert, key: tls.key, handshakeTimeout: TLS_HANDSHAKE_MS } : null,
    loggerInstance: platform.log as FastifyBaseLogger,
    // Fastify's own request log would quote query strings, which hold keycodes and names.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIdsBehind(config.trustedProxies),
    bodyLimit: MAX_MESSAGE_BYTES,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
  })
  if (tls) paceHandshakes(app.server, TLS_HANDSHAKE_MS)
  app.decorateRequest('actor', undefined)
  app.decorateRequest('device', undefined)
  app.setErrorHandler(replyToError)
  replyWithRequestIds(app)
  await addPlugins(app, platform)
  await addRateLimits(app, platform)
  await registerProbes(app, platform)
  acceptEmptyJson(app)
  drainOnClose(app)
  if (platform.log.isLevelEnabled('debug')) logRequests(app)

  const handlers = manifests.flatMap((manifest) => manifest.handlers ?? [])
  for (const handler of handlers) registerEndpoint(app, platform, options, handler)

  serveDescription(
    app,
    handlers.map((it) => it.endpoint),
  )

  await registerCallbacks(app, platform)
  registerHub(app, platform, options.identity)
  for (const route of manifests.flatMap((manifest) => manifest.sockets ?? []))
    registerSocket(app, platform, route)
  await serveWebApp(app)
  return app
}

async function addPlugins(app: FastifyInstance, { config, tls }: Platform): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // The component library writes its theme into style elements.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:', ...tileSources(config.mapTiles)],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
        ...cardFormDirectives(config.stripe),
      },
    },
    referrerPolicy: { policy: 'strict-origin' },
    // HSTS forbids a browser to accept a certificate that it doubts, so a private one could lock everyone out.
    strictTransportSecurity: tls ? !tls.fingerprint : config.publicUrl?.startsWith('https:') === true,
  })
  await app.register(cookie)
  await app.register(multipart, { limits: { parts: 10 } })
  await app.register(websocket, { options: { maxPayload: MAX_MESSAGE_BYTES } })
}

/** Many HTTP clients say JSON on every request, even one with no body. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined)
    else void parseJson(request, body, done)
  })
}

/** Closing waits for every connection, and one that was busy at that moment would be kept alive afterwards. */
function drainOnClose(app: FastifyInstance): void {
  app.addHook('preClose', async () => {
    const sweep = setInterval(() => app.server.closeIdleConnections(), 100)
    const deadline = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS)
    app.server.once('close', () => {
      clearInterval(sweep)
      clearTimeout(deadline)
    })
  })
}

function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', async ({ log, method, routeOptions, actor }, { statusCode, elapsedTime }) => {
    log.debug({
      method,
      route: routeOptions.url,
      statusCode,
      ms: Math.round(elapsedTime),
      userId: actor?.userId,
    })
  })
}

function registerSocket(app: FastifyInstance, platform: Platform, route: SocketRoute): void {
  const { path, deviceCookie } = route
  const credentialsIn = (request: FastifyRequest): Credentials | undefined =>
    deviceCookie && credentialsOf(request, platform.config, deviceCookie)
  app.get(
    path,
    {
      websocket: true,
      async onRequest(request) {
        if (credentialsIn(request)?.isCookie && !isSameOrigin(request, platform.config)) {
          throw forbidden('This socket is for pages of this site only')
        }
      },
    },
    (socket, request) => {
      const deviceSecret = credentialsIn(request)?.token
      route.accept(
        socket,
        { address: request.ip, isSecure: request.protocol === 'https', deviceSecret },
        platform,
      )
    },
  )
}

function registerHub(app: FastifyInstance, platform: Platform, { authenticate }: Identity): void {
  const hub = new Hub(
    platform,
    platform.manifests.flatMap((manifest) => manifest.feeds ?? []),
  )
  app.addHook('onClose', async () => hub.stop())
  const identify = (token = ''): ReturnType<Identity['authenticate']> =>
    authenticate(platform, token, { isActivity: false })

  app.get(
    HUB_PATH,
    {
      websocket: true,
      async onRequest(request) {
        const credentials = credentialsOf(request, platform.config)
        request.actor = credentials && (await identify(credentials.token))
        if (!credentials || !request.actor || request.actor.actionRequired) throw unauthenticated()
        await app.countKeyRequest(request)
        if (isShutOut(request.actor)) throw lockedOut(request.actor.lockOut)
        if (credentials.isCookie && !isSameOrigin(request, platform.config)) {
          throw forbidden('The hub is for pages of this site only')
        }
      },
    },
    (socket, request) => {
      const token = credentialsOf(request, platform.config)?.token
      if (request.actor) hub.join(socket, request.actor, () => identify(token))
    },
  )
}
