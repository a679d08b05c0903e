import type { ReactNode } from 'react'
import {
  customHeadingOf,
  PERSON_IMPORT_FIELDS,
  type PersonImportField,
  type PersonImportReport,
  REPEATING_PERSON_FIELDS,
} from '#contracts/person-imports.ts'
import { useCustomFields } from '#features/custom-fields/public/definitions.ts'
import { ImportAccess } from './import-access.tsx'
import { MissingRecords } from './missing-records.tsx'
import { type ImportKind, NOUNS, type PersonImport } from './person-import.ts'
import { OpenQuestion, RemedyQuestion } from './person-questions.tsx'
import { personColumns } from './person-rows.tsx'
import { PersonSettings } from './person-settings.tsx'
import { ColumnsSection, ImportReview, RowsToImport } from './public/import-review.tsx'

interface PersonReviewProps {
  state: PersonImport
  kind: ImportKind
  onImport(this: void): void
}

export function PersonReview({ state, ...rest }: PersonReviewProps): ReactNode {
  return (
    <ImportReview state={state}>
      {(report) => <Findings report={report} state={state} {...rest} />}
    </ImportReview>
  )
}

function Findings({
  report,
  state,
  kind,
  onImport,
}: PersonReviewProps & { report: PersonImportReport }): ReactNode {
  const { options, setOptions } = state
  const isPlaced = kind.within !== undefined
  const review = { report, options, setOptions }
  const customFields = [...useCustomFields('person'), ...useCustomFields('fob')]
  const labels: Record<PersonImportField, string> = { ...PERSON_IMPORT_FIELDS }
  for (const field of customFields) labels[`custom:${field.customFieldId}`] = customHeadingOf(field)
  const { create, update, error } = report.summary.rows

  return (
    <>
      <OpenQuestion {...review} />
      {report.remedies
        .filter((remedy) => !isPlaced || remedy !== 'baseAreaId')
        .map((remedy) => (
          <RemedyQuestion key={remedy} remedy={remedy} {...review} />
        ))}
      <ColumnsSection {...review} labels={labels} repeating={REPEATING_PERSON_FIELDS}>
        <PersonSettings {...review} isPlaced={isPlaced} />
      </ColumnsSection>
      {report.questions.length === 0 && (
        <>
          <MissingRecords {...review} />
          <RowsToImport
            state={state}
            report={report}
            columns={personColumns(report.rows, customFields)}
            nouns={NOUNS}
            onImport={onImport}
          >
            {state.sending && create + update > 0 && (
              <ImportAccess
                key={JSON.stringify(state.sending.key)}
                api={kind.api}
                form={state.sending.form}
                isRefused={error > 0 && !state.skipErrors}
              />
            )}
          </RowsToImport>
        </>
      )}
    </>
  )
}
