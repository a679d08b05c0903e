import { createFileRoute } from '@tanstack/react-router'
import { ChangePasswordPage } from '#features/session/change-password-page.tsx'

export const Route = createFileRoute('/_app/account_/change-password')({ component: ChangePasswordPage })
