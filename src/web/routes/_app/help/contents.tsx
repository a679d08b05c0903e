import { createFileRoute } from '@tanstack/react-router'
import { ContentsPage } from '#features/help/contents-page.tsx'

export const Route = createFileRoute('/_app/help/contents')({ component: ContentsPage })
