import type { Departure } from '#contracts/sign-on.ts'
import { IS_INSTALLER_APP, KEEP_IN_APP } from '#features/installer-app/public/addresses.ts'
import { ownPath } from '#kit/page/own-path.ts'

/** The provider sends everyone back to one page, outside the installer's app, so this is the window's address for a route. */
export function returnPath(next: string | undefined): string {
  const url = new URL(ownPath(next), location.origin)
  if (IS_INSTALLER_APP) KEEP_IN_APP.output?.({ url })
  return url.pathname + url.search.replaceAll('\\', '%5C')
}

export function leaveForProvider({ url, origin }: Departure): void {
  // The cookie that ties the visit to this browser would not be sent to another host name.
  if (origin !== location.origin) throw new Error(`Single sign-on works only at ${origin}. Open Lintel there`)
  location.assign(url)
}
