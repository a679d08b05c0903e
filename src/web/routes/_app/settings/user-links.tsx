import { createFileRoute } from '@tanstack/react-router'
import { UserLinksPage } from '#features/user-links/user-links-page.tsx'

export const Route = createFileRoute('/_app/settings/user-links')({ component: UserLinksPage })
