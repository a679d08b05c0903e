import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { personImportApi } from '#contracts/person-imports.ts'
import { Page } from '#kit/page/page.tsx'
import type { ImportKind } from './person-import.ts'
import { PEOPLE, PersonSteps } from './person-steps.tsx'

const KIND: ImportKind = {
  api: personImportApi,
  tips: [
    'One row for each person or fob. Columns can be in any order.',
    'Give a flat, such as Alder House / Flat 1, and the fob opens the way home.',
    'Import it again whenever it changes. Nobody is added twice, a blank cell erases nothing, and a blocked fob stays blocked.',
  ],
  linkTo: (importId) =>
    linkOptions({ to: '/administration/person/import', search: importId ? { importId } : {} }),
}

export function PersonImportPage({ importId }: { importId: string | undefined }): ReactNode {
  return (
    <Page
      title="Import people and fobs"
      description="Bring in residents, their flats and their fobs from a spreadsheet."
      crumbs={[{ label: 'People', link: PEOPLE }]}
    >
      <PersonSteps kind={KIND} importId={importId} />
    </Page>
  )
}
