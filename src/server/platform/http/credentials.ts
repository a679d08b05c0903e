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

export function credentialsOf(request: FastifyRequest, cookieName = SESSION_COOKIE): Credentials | undefined {
  const bearer = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
  if (bearer) return { token: bearer, isCookie: false }
  const cookie = request.cookies[cookieName]
  return cookie ? { token: cookie, isCookie: true } : undefined
}

export function setSecretCookie(
  reply: FastifyReply,
  config: Config,
  name: typeof SESSION_COOKIE | DeviceCookie,
  token: string | null,
): void {
  const secure = reply.request.protocol === 'https' || config.publicUrl?.startsWith('https:') === true
  const options = { path: '/api', httpOnly: true, sameSite: 'strict', secure } as const
  if (token === null) reply.clearCookie(name, options)
  else
    reply.setCookie(
      name,
      token,
      name === SESSION_COOKIE ? options : { ...options, maxAge: DEVICE_COOKIE_SECONDS },
    )
}

export function isSameOrigin(request: FastifyRequest, config: Config): boolean {
  const { origin } = request.headers
  if (!origin || !URL.canParse(origin)) return false
  return origin === config.publicUrl || new URL(origin).host === request.host
}
