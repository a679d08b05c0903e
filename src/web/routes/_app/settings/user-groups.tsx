import { createFileRoute } from '@tanstack/react-router'
import { UserGroupsPage } from '#features/user-groups/user-groups-page.tsx'

export const Route = createFileRoute('/_app/settings/user-groups')({ component: UserGroupsPage })
