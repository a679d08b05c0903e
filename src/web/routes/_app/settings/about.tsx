import { createFileRoute } from '@tanstack/react-router'
import { AboutPage } from '#features/home/about-page.tsx'

export const Route = createFileRoute('/_app/settings/about')({ component: AboutPage })
