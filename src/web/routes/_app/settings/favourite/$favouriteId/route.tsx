import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { FavouritePage } from '#features/favourites/favourite-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/favourite/$favouriteId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { favouriteId } = Route.useParams()
  return (
    <RecordRoute key={favouriteId}>
      <FavouritePage favouriteId={favouriteId} />
    </RecordRoute>
  )
}
