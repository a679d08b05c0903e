import { linkOptions, useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ArrowLeft, Key, Lock, PersonVcard, Upload } from 'react-bootstrap-icons'
import type { PersonImportOptions, PersonImportReport } from '#contracts/person-imports.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { UnsavedGuard } from '#kit/form/unsaved-guard.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { type ImportKind, NOUNS, type PersonImport } from './person-import.ts'
import { PersonReview } from './person-review.tsx'
import { personColumns } from './person-rows.tsx'
import { ImportStart } from './public/import-start.tsx'
import { RunStatus } from './public/run-status.tsx'
import { SkippedRows } from './public/skipped-rows.tsx'
import { useImport } from './public/use-import.ts'

export const PEOPLE = linkOptions({ to: '/administration/persons' })

/** Choosing a file, reviewing it, and following its import. */
export function PersonSteps({
  kind,
  importId,
}: {
  kind: ImportKind
  importId: string | undefined
}): ReactNode {
  const { api, within, tips, linkTo } = kind
  const navigate = useNavigate()
  const state = useImport<PersonImportOptions, PersonImportReport>(api.run, within)
  const isReviewing = !importId && state.fileName !== undefined
  const start = (): void => void navigate({ ...linkTo(state.start()), replace: true })

  if (useCurrentUser().residents !== 'editable') {
    return (
      <EmptyState icon={Lock} title="The owner has not allowed you to add residents or issue their fobs">
        Ask them to allow it on their Installers page, or to import the file themselves.
      </EmptyState>
    )
  }
  return (
    <>
      <UnsavedGuard isDirty={() => isReviewing} />
      {importId && <PersonRun key={importId} kind={kind} importId={importId} state={state} />}
      {isReviewing && <PersonReview state={state} kind={kind} onImport={start} />}
      {!importId && !isReviewing && (
        <>
          {state.openError && <ErrorAlert error={state.openError} />}
          <ImportStart api={api} nouns={NOUNS} tips={tips} onFile={state.chooseFile} linkTo={linkTo} />
        </>
      )}
    </>
  )
}

function PersonRun({
  kind,
  importId,
  state: { commit, fileName },
}: {
  kind: ImportKind
  importId: string
  state: PersonImport
}): ReactNode {
  const can = useCan()
  const isOwn = commit.variables?.importId === importId
  const fobs = linkOptions({ to: '/administration/$noun', params: { noun: 'fob' } })
  return (
    <>
      <RunStatus
        history={kind.api.history}
        importId={importId}
        request={isOwn ? commit : undefined}
        nouns={NOUNS}
        whenDone={[
          { label: 'See the people', icon: PersonVcard, prominence: 'primary', link: PEOPLE },
          { label: 'See the fobs', icon: Key, prominence: 'button', allowed: can('FOB_READ'), link: fobs },
          { label: 'Import another file', icon: Upload, prominence: 'button', link: kind.linkTo() },
        ]}
        whenFailed={[
          {
            label: fileName ? 'Back to the file' : 'Start again',
            icon: ArrowLeft,
            prominence: 'primary',
            link: kind.linkTo(),
          },
        ]}
      />
      {isOwn && commit.data && <SkippedRows report={commit.data} columns={personColumns(commit.data.rows)} />}
    </>
  )
}
