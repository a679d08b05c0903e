const ANY_ORIGIN = 'https://lintel.invalid'
/** Browsers read a backslash as a slash, and drop tabs and line breaks, so either can turn a path into a host. */
const MISLEADING = /[\\\p{Cc}]/u
const NOT_FOR_LANDING =
  /^\/(api|login|login-land|account\/login|setup|blank|loading|client-mismatch)([/?#]|$)/i

/** A path of our own or an http(s) address, in the one form in which it is stored and compared. */
export function tidyAddress(text: string): string | undefined {
  if (MISLEADING.test(text) || !/^(\/(?!\/)|https?:\/\/)/i.test(text) || !URL.canParse(text, ANY_ORIGIN))
    return undefined
  const url = new URL(text, ANY_ORIGIN)
  if (!isOwnPath(text)) return url.username || url.password ? undefined : url.href
  if (url.pathname.startsWith('//')) return undefined
  // "/" leads to the home page favourite, so no favourite may lead to "/".
  return (url.pathname.replace(/\/+$/, '') || '/home') + url.search + url.hash
}

function isOwnPath(address: string): boolean {
  return address.startsWith('/')
}

export function canBeHomePage(address: string): boolean {
  return isOwnPath(address) && !NOT_FOR_LANDING.test(address)
}
