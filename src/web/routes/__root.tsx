import { createRootRoute, lazyRouteComponent, Outlet } from '@tanstack/react-router'
import { lazy, type ReactNode, Suspense } from 'react'

const Toasts = lazy(() => import('#kit/actions/toasts.tsx').then((module) => ({ default: module.Toasts })))

export const Route = createRootRoute({
  component: RouteComponent,
  notFoundComponent: lazyRouteComponent(() => import('#features/session/notice-pages.tsx'), 'NotFoundPage'),
})

function RouteComponent(): ReactNode {
  return (
    <>
      <Outlet />
      <Suspense>
        <Toasts />
      </Suspense>
    </>
  )
}
