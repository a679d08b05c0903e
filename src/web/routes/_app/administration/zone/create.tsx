import { createFileRoute } from '@tanstack/react-router'
import { CreateZone } from '#features/zones/zone-forms.tsx'

export const Route = createFileRoute('/_app/administration/zone/create')({ component: CreateZone })
