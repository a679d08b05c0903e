import { type MantineColorScheme, useMantineColorScheme } from '@mantine/core'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { CircleHalf, type Icon, MoonStars, Sun } from 'react-bootstrap-icons'
import { authenticationApi, type Theme } from '#contracts/authentication.ts'
import { notifyFailure, notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { MenuEntryButton } from './menu-entry.tsx'
import { showPreference } from './preferences.ts'

const THEMES: Record<Theme, { scheme: MantineColorScheme; icon: Icon; next: Theme }> = {
  1: { scheme: 'light', icon: Sun, next: 2 },
  2: { scheme: 'auto', icon: CircleHalf, next: 3 },
  3: { scheme: 'dark', icon: MoonStars, next: 1 },
}

/** Follows the user's theme. Mantine keeps a copy in the browser, for the pages before signing in. */
export function useUsersTheme(): void {
  const { scheme } = THEMES[useCurrentUser().theme]
  const apply = useEffectEvent(useMantineColorScheme().setColorScheme)
  useEffect(() => apply(scheme), [scheme])
}

export function ThemeToggle(): ReactNode {
  const { scheme, icon, next } = THEMES[useCurrentUser().theme]

  function cycle(): void {
    showPreference({ theme: next })
    call(authenticationApi.setTheme, { theme: next }).then(
      () => notifySuccess(`Theme set to ${THEMES[next].scheme}`),
      (error: unknown) => notifyFailure('The theme was not saved', error),
    )
  }
  return <MenuEntryButton icon={icon} label={`Theme: ${scheme}`} onClick={cycle} />
}
