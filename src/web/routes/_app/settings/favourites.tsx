import { createFileRoute } from '@tanstack/react-router'
import { FavouritesPage } from '#features/favourites/favourites-page.tsx'

export const Route = createFileRoute('/_app/settings/favourites')({ component: FavouritesPage })
