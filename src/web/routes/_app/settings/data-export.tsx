import { createFileRoute } from '@tanstack/react-router'
import { DataExportPage } from '#features/privacy/data-export-page.tsx'

export const Route = createFileRoute('/_app/settings/data-export')({ component: DataExportPage })
