import { createFileRoute } from '@tanstack/react-router'
import { SignOnReturnPage } from '#features/session/sign-on-return-page.tsx'

export const Route = createFileRoute('/single-sign-on')({ component: SignOnReturnPage })
