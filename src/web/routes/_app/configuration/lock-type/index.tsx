import { createFileRoute } from '@tanstack/react-router'
import { RoutePending } from '#kit/page/route-pending.tsx'

export const Route = createFileRoute('/_app/configuration/lock-type/')({ component: RoutePending })
