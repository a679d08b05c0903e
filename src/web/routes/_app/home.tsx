import { createFileRoute } from '@tanstack/react-router'
import { HomePage } from '#features/home/home-page.tsx'

export const Route = createFileRoute('/_app/home')({ component: HomePage })
