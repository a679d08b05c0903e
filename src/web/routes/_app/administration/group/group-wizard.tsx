import { createFileRoute } from '@tanstack/react-router'
import { GroupWizard } from '#features/groups/group-wizard.tsx'

export const Route = createFileRoute('/_app/administration/group/group-wizard')({ component: GroupWizard })
