import { createFileRoute } from '@tanstack/react-router'
import { CreatePerson } from '#features/people/person-forms.tsx'

export const Route = createFileRoute('/_app/administration/person/create')({ component: CreatePerson })
