import { createFileRoute } from '@tanstack/react-router'
import { EditAccount } from '#features/account/edit-account.tsx'

export const Route = createFileRoute('/_app/account/edit')({ component: EditAccount })
