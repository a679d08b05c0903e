import type { FastifyRequest } from 'fastify'
import { KEY_PREFIX } from '#contracts/api-keys.ts'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import {
  APPLICATION_HEADER,
  BACKGROUND_HEADER,
  CLIENT_HEADER,
  requiredPermissions,
} from '#contracts/core/request.ts'
import { isOpenToKeys } from '#contracts/key-access.ts'
import type { RequiredAction } from '#contracts/reach.ts'
import { forbidden, Refused, unauthenticated } from '../errors.ts'
import type { Platform } from '../platform.ts'
import { hashToken } from '../secrets.ts'
import { type Identity, isShutOut, lockedOut, requirePermission } from './actor.ts'
import { credentialsOf, DEVICE_COOKIE } from './credentials.ts'
import type { Handler } from './handler.ts'

const FIRST_THINGS: Record<RequiredAction, string> = {
  'change-password': 'You must change your password before you go on',
  'setup-2fa': 'You must set up two-factor sign-in before you go on',
  'single-sign-on': 'You must use single sign-on before you go on',
}

const DEAD_KEY = 'This API key is unknown, revoked, expired or stopped. See API keys, under Settings'

/** Applies an endpoint's access rule, before a byte of the body is read, and notes the caller on the request. */
export async function admit(
  platform: Platform,
  { authenticate }: Identity,
  { endpoint, isPassive }: Handler,
  request: FastifyRequest,
): Promise<void> {
  if (endpoint.access === 'public') return

  const credentials = credentialsOf(request, platform.config)
  const isActivity = !isPassive && !request.headers[BACKGROUND_HEADER]
  const actor = credentials && (await authenticate(platform, credentials.token, { isActivity }))
  if (!actor) throw unauthenticated(credentials?.token.startsWith(KEY_PREFIX) ? DEAD_KEY : undefined)
  request.actor = actor
  if (actor.apiKey) {
    await request.server.countKeyRequest(request)
    if (!isOpenToKeys(endpoint))
      throw forbidden('An API key cannot do this. It is for a user who has signed in')
  }
  if (isShutOut(actor)) throw lockedOut(actor.lockOut)

  if (endpoint.method !== 'GET') {
    // Another site can make a browser send our cookie, but not a header of our choosing.
    if (credentials.isCookie && !request.headers[APPLICATION_HEADER]) {
      throw forbidden('A write with a session cookie needs the X-Application header')
    }
    const shownClientId = request.headers[CLIENT_HEADER]
    if (endpoint.access !== 'session' && shownClientId && shownClientId !== actor.clientId) {
      throw new Refused(451, 'This page belongs to a different client from the one you are now browsing')
    }
  }
  if (actor.actionRequired && endpoint.access !== 'session')
    throw forbidden(FIRST_THINGS[actor.actionRequired])
  if (actor.lockOut && !outlastsLockOut(endpoint)) throw lockedOut(actor.lockOut)
  for (const permission of requiredPermissions(endpoint.access)) requirePermission(actor, permission)
}

export interface AdmittedDevice {
  /** What its requests are counted under. */
  key: string
  identity: unknown
}

/** The same for an endpoint that a device calls. A lock-out never affects doors, so it does not apply. */
export async function admitDevice(
  platform: Platform,
  handler: Handler,
  request: FastifyRequest,
): Promise<AdmittedDevice> {
  const credentials = credentialsOf(request, platform.config, handler.deviceCookie ?? DEVICE_COOKIE)
  if (!credentials || !handler.identifyDevice) throw unauthenticated('This device has no credential')
  if (handler.endpoint.method !== 'GET' && credentials.isCookie && !request.headers[APPLICATION_HEADER]) {
    throw forbidden('A write with a device cookie needs the X-Application header')
  }
  return {
    key: hashToken(credentials.token),
    identity: await handler.identifyDevice(platform, credentials.token),
  }
}

/** Reads are limited by the few permissions that a lock-out leaves. */
function outlastsLockOut({ method, access, despiteLockOut = false }: Endpoint): boolean {
  return method === 'GET' || access === 'session' || access === 'user' || despiteLockOut
}
