import { createFileRoute } from '@tanstack/react-router'
import { CloudFobsPage } from '#features/fobs/cloud-pages.tsx'

export const Route = createFileRoute('/_app/administration/$noun/cloud')({ component: CloudFobsPage })
