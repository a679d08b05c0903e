import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditFavourite } from '#features/favourites/favourite-forms.tsx'

export const Route = createFileRoute('/_app/settings/favourite/$favouriteId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { favouriteId } = Route.useParams()
  return <EditFavourite favouriteId={favouriteId} />
}
