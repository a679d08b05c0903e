import { createFileRoute } from '@tanstack/react-router'
import { CreateDoorGroup } from '#features/door-groups/door-group-forms.tsx'

export const Route = createFileRoute('/_app/administration/door-group/create')({ component: CreateDoorGroup })
