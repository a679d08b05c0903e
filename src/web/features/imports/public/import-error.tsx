import { Alert, Button } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill } from 'react-bootstrap-icons'
import { ApiError, errorLines } from '#kit/api/api-error.ts'

/** Why a file cannot be read at all, without the names of the request's parts. */
export function ImportError({ error, onRetry }: { error: Error; onRetry(this: void): void }): ReactNode {
  const problems = error instanceof ApiError ? error.problems : []
  const lines = problems.length > 0 ? problems.map(({ message }) => message) : errorLines(error)
  return (
    <Alert color="red" title="The file could not be checked" icon={<ExclamationTriangleFill aria-hidden />}>
      {lines.map((line) => (
        <div key={line}>{line}</div>
      ))}
      <Button variant="default" size="xs" mt="xs" onClick={onRetry}>
        Check it afresh
      </Button>
    </Alert>
  )
}
