import { createFileRoute } from '@tanstack/react-router'
import { NotFoundPage } from '#features/session/notice-pages.tsx'

export const Route = createFileRoute('/$')({ component: NotFoundPage })
