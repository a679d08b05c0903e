import { createFileRoute } from '@tanstack/react-router'
import { BlankPage } from '#features/session/notice-pages.tsx'

export const Route = createFileRoute('/blank')({ component: BlankPage })
