import { createFileRoute } from '@tanstack/react-router'
import { SignOnRequiredPage } from '#features/sign-on/required-page.tsx'

export const Route = createFileRoute('/_app/account_/single-sign-on')({ component: SignOnRequiredPage })
