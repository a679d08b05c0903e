import { Text } from '@mantine/core'
import { useNetwork } from '@mantine/hooks'
import { ModalsProvider } from '@mantine/modals'
import { Outlet } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { WifiOff } from 'react-bootstrap-icons'
import { Installable } from '#features/installer-app/public/installable.tsx'
import { NotAllowedPage } from '#features/installer-app/public/not-allowed-page.tsx'
import { useLiveState } from '#kit/api/live.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { Warning } from '#kit/page/warning.tsx'
import { Banners } from './banners.tsx'
import { BottomBar } from './bottom-bar.tsx'
import { HelpButton, WithEmptyListHelp } from './help-entries.tsx'
import classes from './installer-shell.module.css'
import { useUsersTheme } from './theme-toggle.tsx'
import { useSessionUpkeep } from './use-session-upkeep.ts'

/** What surrounds every page in the installer's app, its own and those that it borrows. */
export function InstallerShell(): ReactNode {
  useSessionUpkeep()
  useUsersTheme()
  const { allowInstallerApp, browsingClient } = useCurrentUser()
  if (!allowInstallerApp) return <NotAllowedPage />

  return (
    <ModalsProvider>
      <Installable />
      <div className={classes.app}>
        <header className={classes.top}>
          <div className={classes.client}>
            <img src="/logo.svg" alt="" width={24} height={24} />
            <Text fw={600} flex={1} truncate>
              {browsingClient.name}
            </Text>
            <HelpButton />
          </div>
          <NoSignal />
        </header>
        <main className={classes.main}>
          <Banners />
          <WithEmptyListHelp>
            <Outlet />
          </WithEmptyListHelp>
        </main>
        <BottomBar />
      </div>
    </ModalsProvider>
  )
}

/** A phone in a riser often has a network that carries nothing, which only the hub notices. */
function NoSignal(): ReactNode {
  const { online } = useNetwork()
  const isStale = useLiveState() === 'stale'
  if (online && !isStale) return null
  return (
    <Warning radius={0} py="xs" icon={<WifiOff aria-hidden />}>
      <b>{online ? 'Lintel is out of reach.' : 'No signal.'}</b> What you see may be out of date, and nothing
      can be sent.
    </Warning>
  )
}
