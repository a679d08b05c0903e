/** An address of a sub-domain is inside. With no domain or no address there is nothing to warn of. */
export function isOutsideDomain(email: string | null, domain: string | null): boolean {
  const host = email?.trim().toLowerCase().split('@')[1]
  if (!host || !domain) return false
  return host !== domain && !host.endsWith(`.${domain}`)
}
