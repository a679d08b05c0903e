import { createFileRoute } from '@tanstack/react-router'
import { ProviderForm } from '#features/sign-on/provider-form.tsx'

export const Route = createFileRoute('/_app/settings/single-sign-on/edit')({ component: ProviderForm })
