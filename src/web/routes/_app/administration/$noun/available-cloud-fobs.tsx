import { createFileRoute } from '@tanstack/react-router'
import { AvailableCloudFobsPage } from '#features/fobs/cloud-pages.tsx'

export const Route = createFileRoute('/_app/administration/$noun/available-cloud-fobs')({
  component: AvailableCloudFobsPage,
})
