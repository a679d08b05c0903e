import { createFileRoute } from '@tanstack/react-router'
import { CreateFavourite } from '#features/favourites/favourite-forms.tsx'

export const Route = createFileRoute('/_app/settings/favourite/create')({ component: CreateFavourite })
