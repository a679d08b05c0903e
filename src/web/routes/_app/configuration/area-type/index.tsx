import { createFileRoute } from '@tanstack/react-router'
import { AreaTypesPage } from '#features/area-types/area-types-page.tsx'

export const Route = createFileRoute('/_app/configuration/area-type/')({ component: AreaTypesPage })
