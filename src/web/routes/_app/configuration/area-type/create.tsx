import { createFileRoute } from '@tanstack/react-router'
import { CreateAreaType } from '#features/area-types/area-type-forms.tsx'

export const Route = createFileRoute('/_app/configuration/area-type/create')({ component: CreateAreaType })
