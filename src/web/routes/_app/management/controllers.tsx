import { createFileRoute } from '@tanstack/react-router'
import { ControllersPage } from '#features/controllers/controllers-page.tsx'

export const Route = createFileRoute('/_app/management/controllers')({ component: ControllersPage })
