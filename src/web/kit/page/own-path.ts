/** Only a path of our own, so that a link to one of our pages cannot send the user elsewhere afterwards. */
export function ownPath(next: string | undefined): string {
  if (!next || !URL.canParse(next, location.origin)) return '/'
  const url = new URL(next, location.origin)
  return url.origin === location.origin ? url.pathname.replace(/^\/+/, '/') + url.search : '/'
}
