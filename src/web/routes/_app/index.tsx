import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Landing } from '#features/favourites/landing.tsx'
import { HomePage } from '#features/home/home-page.tsx'

export const Route = createFileRoute('/_app/')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  return (
    <Landing>
      <HomePage />
    </Landing>
  )
}
