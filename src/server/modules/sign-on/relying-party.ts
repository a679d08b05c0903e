import { isIP } from 'node:net'
import { conflict } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'

export interface RelyingParty {
  /** The host name to which passkeys are tied. */
  id: string
  origin: string
}

/** WebAuthn takes no IP address. A server that is known by the usual loopback one answers to `localhost` too. */
export function relyingPartyAt(publicUrl: string): RelyingParty | undefined {
  const url = new URL(publicUrl)
  if (url.hostname === '127.0.0.1' || url.hostname === '[::1]') url.hostname = 'localhost'
  if (isIP(url.hostname.replace(/^\[|\]$/g, ''))) return undefined
  return { id: url.hostname, origin: url.origin }
}

export function requireRelyingParty(platform: Platform): RelyingParty {
  const party = relyingPartyAt(platform.publicUrl())
  if (party) return party
  throw conflict(
    'Passkeys cannot be tied to an IP address. Whoever runs this server must give it a host name, in LINTEL_PUBLIC_URL',
  )
}
