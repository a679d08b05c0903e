import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteFavourite } from '#features/favourites/favourite-forms.tsx'

export const Route = createFileRoute('/_app/settings/favourite/$favouriteId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { favouriteId } = Route.useParams()
  return <DeleteFavourite favouriteId={favouriteId} />
}
