import { createFileRoute } from '@tanstack/react-router'
import { ZonesPage } from '#features/zones/zones-page.tsx'

export const Route = createFileRoute('/_app/administration/zone/')({ component: ZonesPage })
