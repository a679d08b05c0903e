import { createFileRoute } from '@tanstack/react-router'
import { CreateCloudFobs } from '#features/fobs/create-cloud.tsx'

export const Route = createFileRoute('/_app/administration/$noun/create-cloud')({
  component: CreateCloudFobs,
})
