import type { Destination } from './links.tsx'

/** The way to an address that came from the server. One that is not a page of ours opens in a new tab. */
export function toAddress(address: string): Destination {
  const { origin, pathname, searchParams, hash, href } = new URL(address, location.origin)
  if (origin !== location.origin || pathname.startsWith('/api/')) {
    return { to: href, target: '_blank', rel: 'noopener noreferrer' } as Destination
  }
  return { to: pathname, search: Object.fromEntries(searchParams), hash: hash.slice(1) } as Destination
}
