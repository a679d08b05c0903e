import { linkOptions } from '@tanstack/react-router'
import type { RequiredAction } from '#contracts/reach.ts'
import { isHelp } from '#features/help/public/is-help.ts'
import type { Destination } from '#kit/page/links.tsx'

/** The page where a user does what they must do before anything else. */
export function toRequiredAction(action: RequiredAction, userId: string): Destination {
  return action === 'change-password'
    ? linkOptions({ to: '/account/change-password' })
    : linkOptions({ to: '/settings/account/$userId/setup-2fa', params: { userId } })
}

export function isOpenBefore(action: RequiredAction, userId: string, pathname: string): boolean {
  const page =
    action === 'change-password' ? '/account/change-password' : `/settings/account/${userId}/setup-2fa`
  return pathname === page || pathname === '/settings/about' || isHelp(pathname)
}
