import { Divider } from '@mantine/core'
import { type ReactNode, useRef } from 'react'
import {
  customHeadingOf,
  PERSON_IMPORT_FIELDS,
  type PersonImportField,
  type PersonImportReport,
  REPEATING_PERSON_FIELDS,
} from '#contracts/imports.ts'
import { useCustomFields } from '#features/custom-fields/public/definitions.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { countOf } from '#kit/page/format.ts'
import { LoadingState } from '#kit/page/loading-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { ImportAccess } from './import-access.tsx'
import { MissingRecords } from './missing-records.tsx'
import { NOUNS, type PersonImport } from './person-import.ts'
import { OpenQuestion, RemedyQuestion } from './person-questions.tsx'
import { personColumns } from './person-rows.tsx'
import { PersonSettings } from './person-settings.tsx'
import { ColumnMap } from './public/column-map.tsx'
import { ChosenFile } from './public/file-drop.tsx'
import { ImportBar } from './public/import-bar.tsx'
import { ImportError } from './public/import-error.tsx'
import { RowPreview, totalOf } from './public/row-preview.tsx'

interface PersonReviewProps {
  state: PersonImport
  onImport(this: void): void
}

function statusOf({ isFetching, data }: PersonImport['preview']): string {
  if (isFetching) return 'Checking…'
  if (!data) return 'Not read'
  if (data.questions.length > 0) return 'Waiting for your answer'
  return `${countOf(totalOf(data.summary.rows), 'row')} checked. Nothing has been saved yet.`
}

function unusedNote({ layout: { unusedColumns } }: PersonImportReport): string {
  if (unusedColumns.length === 0) return 'Correct any that were guessed wrongly.'
  return `Not imported: ${new Intl.ListFormat('en-GB').format(unusedColumns)}.`
}

/** The dry run: what was guessed, what is asked, and what each row will do. */
export function PersonReview({ state, onImport }: PersonReviewProps): ReactNode {
  const { fileName = '', chooseFile, preview, openError } = state
  return (
    <>
      <ChosenFile name={fileName} detail={statusOf(preview)} onFile={chooseFile} />
      {openError && <ErrorAlert error={openError} />}
      {preview.error && <ImportError error={preview.error} onRetry={state.startAfresh} />}
      {preview.data && <Findings report={preview.data} state={state} onImport={onImport} />}
      {!preview.data && !preview.error && <LoadingState />}
    </>
  )
}

function Findings({
  report,
  state,
  onImport,
}: PersonReviewProps & { report: PersonImportReport }): ReactNode {
  const { options, setOptions, view, setView, preview } = state
  const review = { report, options, setOptions }
  const customFields = [...useCustomFields('person'), ...useCustomFields('fob')]
  const labels: Record<PersonImportField, string> = { ...PERSON_IMPORT_FIELDS }
  for (const field of customFields) labels[`custom:${field.customFieldId}`] = customHeadingOf(field)
  const { create, update, error } = report.summary.rows
  const rows = useRef<HTMLDivElement>(null)

  function showErrors(): void {
    setView({ action: 'error', page: 1 })
    rows.current?.scrollIntoView({ block: 'start' })
  }

  return (
    <>
      <OpenQuestion {...review} />
      {report.remedies.map((remedy) => (
        <RemedyQuestion key={remedy} remedy={remedy} {...review} />
      ))}
      <Section title="Columns" description={unusedNote(report)}>
        <ColumnMap
          layout={report.layout}
          chosen={Array.isArray(options.columns) ? options.columns : undefined}
          labels={labels}
          repeating={REPEATING_PERSON_FIELDS}
          onChange={(columns) => setOptions({ columns, headerRow: report.layout.headerRow })}
        />
        <Divider my="md" />
        <PersonSettings {...review} />
      </Section>
      {report.questions.length === 0 && (
        <>
          <MissingRecords {...review} />
          <div ref={rows} aria-busy={preview.isFetching} style={{ scrollMarginTop: 72 }}>
            <RowPreview
              rows={report.rows}
              columns={personColumns(report.rows, customFields)}
              counts={report.summary.rows}
              view={view}
              onView={setView}
            />
          </div>
          {state.sending && create + update > 0 && (
            <ImportAccess
              key={JSON.stringify(state.sending.key)}
              form={state.sending.form}
              isRefused={error > 0 && !state.skipErrors}
            />
          )}
          <ImportBar
            summary={report.summary}
            nouns={NOUNS}
            isChecking={preview.isFetching}
            skipErrors={state.skipErrors}
            onSkipErrors={state.setSkipErrors}
            onShowErrors={showErrors}
            onImport={onImport}
          />
        </>
      )}
    </>
  )
}
