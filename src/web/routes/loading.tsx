import { createFileRoute } from '@tanstack/react-router'
import { LoadingPage } from '#features/session/notice-pages.tsx'

export const Route = createFileRoute('/loading')({ component: LoadingPage })
