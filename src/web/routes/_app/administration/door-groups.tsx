import { createFileRoute } from '@tanstack/react-router'
import { DoorGroupsPage } from '#features/door-groups/door-groups-page.tsx'

export const Route = createFileRoute('/_app/administration/door-groups')({ component: DoorGroupsPage })
