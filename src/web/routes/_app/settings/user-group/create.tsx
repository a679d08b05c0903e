import { createFileRoute } from '@tanstack/react-router'
import { CreateUserGroup } from '#features/user-groups/user-group-forms.tsx'

export const Route = createFileRoute('/_app/settings/user-group/create')({ component: CreateUserGroup })
