import { ActionIcon, CloseButton, Drawer, Group } from '@mantine/core'
import { ModalsProvider } from '@mantine/modals'
import { Outlet, useLocation } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { LayoutSidebar, List, WifiOff } from 'react-bootstrap-icons'
import { authenticationApi } from '#contracts/authentication.ts'
import { FavouriteHeart } from '#features/favourites/public/favourite-heart.tsx'
import { FeedbackButton } from '#features/feedback/public/feedback-button.tsx'
import { notifyFailure } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { useLiveState } from '#kit/api/live.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { BreadcrumbSlot } from '#kit/page/breadcrumb.tsx'
import { TextLink } from '#kit/page/links.tsx'
import { useIsWide } from '#kit/page/screen-size.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Banners } from './banners.tsx'
import { BrowsingClient } from './browsing-client.tsx'
import { HelpButton, WithEmptyListHelp } from './help-entries.tsx'
import { showPreference } from './preferences.ts'
import { SearchLauncher } from './search-launcher.tsx'
import classes from './shell.module.css'
import { SideMenu } from './side-menu.tsx'
import { useUsersTheme } from './theme-toggle.tsx'
import { useSessionUpkeep } from './use-session-upkeep.ts'

/** What surrounds every page once the user has signed in. */
export function Shell(): ReactNode {
  useSessionUpkeep()
  useUsersTheme()
  const { sideMenuExpanded } = useCurrentUser()
  const isWide = useIsWide()
  const [breadcrumbSlot, setBreadcrumbSlot] = useState<HTMLElement | null>(null)

  return (
    <ModalsProvider>
      <SearchLauncher>
        <div className={classes.shell} data-collapsed={!sideMenuExpanded || undefined}>
          <a className={classes.skipLink} href="#main">
            Skip to the page
          </a>
          {isWide && (
            <div className={classes.dock}>
              <SideMenu collapsed={!sideMenuExpanded} />
            </div>
          )}
          <div className={classes.column}>
            <header className={classes.topBar}>
              {isWide ? <CollapseButton expanded={sideMenuExpanded} /> : <MenuDrawer />}
              <div ref={setBreadcrumbSlot} className={classes.breadcrumbSlot} />
              <StaleNotice />
              <FavouriteHeart />
              <HelpButton />
              <BrowsingClient />
            </header>
            <main id="main" tabIndex={-1} className={classes.main}>
              <Banners />
              <BreadcrumbSlot value={breadcrumbSlot}>
                <WithEmptyListHelp>
                  <Outlet />
                </WithEmptyListHelp>
              </BreadcrumbSlot>
            </main>
            <footer className={classes.footer}>
              <span>© 2023 Lintel</span>
              <Group gap="lg">
                <FeedbackButton />
                <TextLink to="/settings/about">About</TextLink>
              </Group>
            </footer>
          </div>
        </div>
      </SearchLauncher>
    </ModalsProvider>
  )
}

function CollapseButton({ expanded }: { expanded: boolean }): ReactNode {
  function toggle(): void {
    showPreference({ sideMenuExpanded: !expanded })
    call(authenticationApi.setSideNavState, { expanded: !expanded }).catch((error: unknown) =>
      notifyFailure('The state of the menu was not saved', error),
    )
  }
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={32}
      aria-label={expanded ? 'Collapse the menu' : 'Expand the menu'}
      onClick={toggle}
    >
      <LayoutSidebar size={16} aria-hidden />
    </ActionIcon>
  )
}

/** On a small screen the menu covers the page, so going to another page closes it. */
function MenuDrawer(): ReactNode {
  const visit = useLocation({ select: (location) => location.state.key ?? location.href })
  const [openedDuring, setOpenedDuring] = useState<string>()
  const close = (): void => setOpenedDuring(undefined)
  if (openedDuring !== undefined && openedDuring !== visit) close()

  return (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        size={36}
        aria-label="Open the menu"
        onClick={() => setOpenedDuring(visit)}
      >
        <List size={22} aria-hidden />
      </ActionIcon>
      <Drawer.Root opened={openedDuring === visit} onClose={close} size={300} padding={0}>
        <Drawer.Overlay />
        <Drawer.Content aria-label="Menu">
          <SideMenu
            collapsed={false}
            closeButton={
              <CloseButton
                ml="auto"
                c="white"
                variant="transparent"
                aria-label="Close the menu"
                onClick={close}
              />
            }
          />
        </Drawer.Content>
      </Drawer.Root>
    </>
  )
}

function StaleNotice(): ReactNode {
  return (
    <div role="status">
      {useLiveState() === 'stale' && (
        <StatusBadge tone="warning" icon={WifiOff}>
          Not live: reconnecting
        </StatusBadge>
      )}
    </div>
  )
}
