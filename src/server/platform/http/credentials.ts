import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Config } from '../config.ts'

export const SESSION_COOKIE = 'lintel_session'
export const DEVICE_COOKIE = 'lintel_device'
/** Apart from a phone's, as one browser may be both. */
export const SCREEN_COOKIE = 'lintel_screen'
/** Ties a visit to an OpenID provider to the browser that began it. */
export const SIGN_ON_COOKIE = 'lintel_sign_on'
export type DeviceCookie = typeof DEVICE_COOKIE | typeof SCREEN_COOKIE | typeof SIGN_ON_COOKIE
/** The longest that a browser will keep a cookie. */
const DEVICE_COOKIE_SECONDS = 400 * 24 * 60 * 60

export interface Credentials {
  token: string
  /** Browsers attach cookies unasked, so these need proof that our own page made the call. */
  isCookie: boolean
}

function isSecure(request: FastifyRequest, config: Config): boolean {
  return request.protocol === 'https' || config.publicUrl?.startsWith('https:') === true
}

/** A browser lets no other host set a cookie with this prefix, not even one of the same domain. */
function fullNameOf(name: string, request: FastifyRequest, config: Config): string {
  return isSecure(request, config) ? `__Host-${name}` : name
}

export function credentialsOf(
  request: FastifyRequest,
  config: Config,
  cookieName = SESSION_COOKIE,
): Credentials | undefined {
  const bearer = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
  if (bearer) return { token: bearer, isCookie: false }
  const cookie = request.cookies[fullNameOf(cookieName, request, config)]
  return cookie ? { token: cookie, isCookie: true } : undefined
}

export function setSecretCookie(
  reply: FastifyReply,
  config: Config,
  name: typeof SESSION_COOKIE | DeviceCookie,
  token: string | null,
): void {
  const fullName = fullNameOf(name, reply.request, config)
  const options = {
    path: '/',
    httpOnly: true,
    sameSite: 'strict',
    secure: isSecure(reply.request, config),
  } as const
  const lifetime = name === SESSION_COOKIE ? {} : { maxAge: DEVICE_COOKIE_SECONDS }
  if (token === null) reply.clearCookie(fullName, options)
  else reply.setCookie(fullName, token, { ...options, ...lifetime })
}

export function isSameOrigin(request: FastifyRequest, config: Config): boolean {
  const { origin } = request.headers
  if (!origin || !URL.canParse(origin)) return false
  return origin === config.publicUrl || new URL(origin).host === request.host
}
