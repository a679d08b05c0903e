import { linkOptions } from '@tanstack/react-router'
import type { RequiredAction } from '#contracts/reach.ts'
import { isHelp } from '#features/help/public/is-help.ts'
import type { Destination } from '#kit/page/links.tsx'

const PAGES = {
  'change-password': '/account/change-password',
  'single-sign-on': '/account/single-sign-on',
} as const

/** The page where a user does what they must do before anything else. */
export function toRequiredAction(action: RequiredAction, userId: string): Destination {
  return action === 'setup-2fa'
    ? linkOptions({ to: '/settings/account/$userId/setup-2fa', params: { userId } })
    : linkOptions({ to: PAGES[action] })
}

export function isOpenBefore(action: RequiredAction, userId: string, pathname: string): boolean {
  const page = action === 'setup-2fa' ? `/settings/account/${userId}/setup-2fa` : PAGES[action]
  return pathname === page || pathname === '/settings/about' || isHelp(pathname)
}
