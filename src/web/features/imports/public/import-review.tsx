import { Button, Divider } from '@mantine/core'
import { type ReactNode, useRef } from 'react'
import type { ImportReport, TableOptions } from '#contracts/imports.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { countOf, listOf } from '#kit/page/format.ts'
import { LoadingState } from '#kit/page/loading-state.tsx'
import { Section } from '#kit/page/section.tsx'
import type { Column } from '#kit/table/rows.tsx'
import { ColumnMap, fieldsOf } from './column-map.tsx'
import { ChosenFile } from './file-drop.tsx'
import { ImportBar } from './import-bar.tsx'
import { ImportError } from './import-error.tsx'
import { Answers, Question } from './question.tsx'
import { RowPreview, totalOf } from './row-preview.tsx'
import { sheetChoices } from './table-settings.tsx'
import type { Nouns } from './tally.tsx'
import type { ImportState } from './use-import.ts'

// The parts of a dry run that every import has: what was guessed, what is asked, and what each row will do.

function statusOf(isFetching: boolean, report: ImportReport | undefined): string {
  if (isFetching) return 'Checking…'
  if (!report) return 'Not read'
  if (report.questions.length > 0) return 'Waiting for your answer'
  return `${countOf(totalOf(report.summary.rows), 'row')} checked. Nothing has been saved yet.`
}

/** The chosen file, and then the findings once there are any. */
export function ImportReview<Options extends TableOptions, Report extends ImportReport>({
  state: { fileName = '', chooseFile, preview, openError, startAfresh },
  children,
}: {
  state: ImportState<Options, Report>
  children(this: void, report: Report): ReactNode
}): ReactNode {
  return (
    <>
      <ChosenFile name={fileName} detail={statusOf(preview.isFetching, preview.data)} onFile={chooseFile} />
      {openError && <ErrorAlert error={openError} />}
      {preview.error && <ImportError error={preview.error} onRetry={startAfresh} />}
      {preview.data && children(preview.data)}
      {!preview.data && !preview.error && <LoadingState />}
    </>
  )
}

interface TableProps<Field extends string> {
  report: ImportReport
  options: TableOptions<Field>
  setOptions(this: void, changes: TableOptions<Field>): void
}

/** The first open question, if it is about the sheet or its columns. */
export function TableQuestion<Field extends string>({
  report,
  options,
  setOptions,
}: TableProps<Field>): ReactNode {
  const { layout, questions } = report
  const [question] = questions
  if (question?.property === 'options.sheet') {
    return (
      <Question title="Which sheet?" text={question.message}>
        <Answers
          choices={sheetChoices(layout)}
          onAnswer={(sheet) => setOptions({ sheet, columns: undefined })}
        />
      </Question>
    )
  }
  if (question?.property !== 'options.columns') return null
  return (
    <Question title="Say what each column holds" text={question.message}>
      {layout.headerRow === 0 && !options.columns && layout.columns.some(({ field }) => field) && (
        <Button size="xs" variant="default" onClick={() => setOptions({ columns: fieldsOf<Field>(layout) })}>
          The columns below are right
        </Button>
      )}
    </Question>
  )
}

function unusedNote({ layout: { unusedColumns } }: ImportReport): string {
  if (unusedColumns.length === 0) return 'Correct any that were guessed wrongly.'
  return `Not imported: ${listOf(unusedColumns)}.`
}

interface ColumnsSectionProps<Field extends string> extends TableProps<Field> {
  labels: Record<Field, string>
  repeating?: readonly Field[]
  /** The settings. */
  children: ReactNode
}

export function ColumnsSection<Field extends string>({
  report,
  options,
  setOptions,
  labels,
  repeating = [],
  children,
}: ColumnsSectionProps<Field>): ReactNode {
  return (
    <Section title="Columns" description={unusedNote(report)}>
      <ColumnMap
        layout={report.layout}
        chosen={Array.isArray(options.columns) ? options.columns : undefined}
        labels={labels}
        repeating={repeating}
        onChange={(columns) => setOptions({ columns, headerRow: report.layout.headerRow })}
      />
      <Divider my="md" />
      {children}
    </Section>
  )
}

interface RowsToImportProps<Options extends TableOptions, Report extends ImportReport> {
  state: ImportState<Options, Report>
  report: Report
  columns: readonly Column<Report['rows'][number]>[]
  nouns: Nouns
  onImport(this: void): void
  /** Shown between the rows and the button. */
  children?: ReactNode
}

export function RowsToImport<Options extends TableOptions, Report extends ImportReport>({
  state: { view, setView, preview, skipErrors, setSkipErrors },
  report,
  columns,
  nouns,
  onImport,
  children,
}: RowsToImportProps<Options, Report>): ReactNode {
  const rows = useRef<HTMLDivElement>(null)
  function showErrors(): void {
    setView({ action: 'error', page: 1 })
    rows.current?.scrollIntoView({ block: 'start' })
  }
  return (
    <>
      <div ref={rows} aria-busy={preview.isFetching} style={{ scrollMarginTop: 72 }}>
        <RowPreview
          rows={report.rows}
          columns={columns}
          counts={report.summary.rows}
          view={view}
          onView={setView}
        />
      </div>
      {children}
      <ImportBar
        summary={report.summary}
        nouns={nouns}
        isChecking={preview.isFetching}
        skipErrors={skipErrors}
        onSkipErrors={setSkipErrors}
        onShowErrors={showErrors}
        onImport={onImport}
      />
    </>
  )
}
