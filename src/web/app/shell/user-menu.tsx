import { Menu } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { BoxArrowRight, Building, PersonCircle, PersonGear } from 'react-bootstrap-icons'
import { authenticationApi } from '#contracts/authentication.ts'
import { notifyFailure, notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { MenuLink } from '#kit/page/links.tsx'
import { MenuEntryButton } from './menu-entry.tsx'

export function UserMenu(): ReactNode {
  const { displayName, username } = useCurrentUser()
  const navigate = useNavigate()

  async function logout(): Promise<void> {
    try {
      await call(authenticationApi.logout, {})
      await navigate({ to: '/login', ignoreBlocker: true })
      notifySuccess('Successfully logged out')
    } catch (error) {
      notifyFailure('Failed to logout', error)
    }
  }

  return (
    <Menu position="top-start" shadow="md" width={240} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <MenuEntryButton icon={PersonCircle} label={displayName} />
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Signed in as {username}</Menu.Label>
        <MenuLink to="/account" leftSection={<PersonGear aria-hidden />}>
          My account
        </MenuLink>
        <MenuLink to="/my-client" leftSection={<Building aria-hidden />}>
          My client
        </MenuLink>
        <Menu.Item leftSection={<BoxArrowRight aria-hidden />} onClick={() => void logout()}>
          Logout
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
