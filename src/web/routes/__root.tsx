import { Notifications } from '@mantine/notifications'
import { createRootRoute, lazyRouteComponent, Outlet } from '@tanstack/react-router'
import type { ReactNode } from 'react'

export const Route = createRootRoute({
  component: RouteComponent,
  notFoundComponent: lazyRouteComponent(() => import('#features/session/notice-pages.tsx'), 'NotFoundPage'),
})

function RouteComponent(): ReactNode {
  return (
    <>
      <Outlet />
      <Notifications limit={3} position="bottom-center" />
    </>
  )
}
