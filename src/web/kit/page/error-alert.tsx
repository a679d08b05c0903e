import { Alert, Button } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill } from 'react-bootstrap-icons'
import { errorLines } from '../api/api-error.ts'

export function ErrorAlert({ error, onRetry }: { error: unknown; onRetry?: () => void }): ReactNode {
  return (
    <Alert color="red" icon={<ExclamationTriangleFill aria-hidden />}>
      {errorLines(error).map((line) => (
        <div key={line}>{line}</div>
      ))}
      {onRetry && (
        <Button variant="default" size="xs" mt="xs" onClick={onRetry}>
          Try again
        </Button>
      )}
    </Alert>
  )
}
