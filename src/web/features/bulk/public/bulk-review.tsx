import { Button, Group, Stack } from '@mantine/core'
import { useMutation, useQuery } from '@tanstack/react-query'
import { type ReactNode, useId } from 'react'
import { type BulkEndpoint, bulkPreviewOf } from '#contracts/bulk.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { AccessChanges } from '#features/access/public/access-changes.tsx'
import { notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { BulkOutcomeView, summariseOutcome } from './bulk-outcome.tsx'

export interface BulkJob<E extends BulkEndpoint = BulkEndpoint> {
  endpoint: E
  confirmLabel: string
  nouns?: readonly [string, string]
  danger?: boolean
  /** Called as soon as it has been applied. */
  onApplied(this: void): void
  close(this: void): void
}

interface BulkReviewProps {
  job: BulkJob
  input: InputOf<BulkEndpoint>
  /** To the form that made the input, if there was one. */
  goBack?(this: void): void
}

/** Says what a bulk action would do and refuse, runs it if the user agrees, and then says what it did refuse. */
export function BulkReview({ job, input, goBack }: BulkReviewProps): ReactNode {
  const { endpoint, confirmLabel, nouns, danger, close } = job
  const preview = useQuery({
    queryKey: [endpoint.path, useId()],
    queryFn: () => call(bulkPreviewOf(endpoint), { ...input, skipRefused: true }),
    staleTime: 'static',
    meta: { outlivesWrites: true },
  })
  const forecast = preview.data?.outcome
  const skipRefused = (forecast?.refused.length ?? 0) > 0
  const run = useMutation({
    mutationFn: () => call(endpoint, { ...input, skipRefused }),
    onSuccess(outcome) {
      void refreshAll()
      if (outcome.applied) job.onApplied()
      if (outcome.refused.length > 0) return
      notifySuccess(summariseOutcome({ outcome, nouns }))
      close()
    },
  })

  if (run.data) {
    return (
      <Stack>
        <BulkOutcomeView outcome={run.data} nouns={nouns} />
        <ButtonRow>
          <Button onClick={close}>Close</Button>
        </ButtonRow>
      </Stack>
    )
  }
  return (
    <Stack>
      <QueryState query={preview}>
        {({ outcome, ...access }) => (
          <>
            <BulkOutcomeView outcome={outcome} nouns={nouns} isForecast />
            <AccessChanges preview={access} />
          </>
        )}
      </QueryState>
      {run.error && <ErrorAlert error={run.error} />}
      <Group
        justify="flex-end"
        gap="xs"
        py="md"
        my="-md"
        pos="sticky"
        bottom={0}
        bg="var(--mantine-color-body)"
      >
        <Button variant="default" onClick={goBack ?? close} ref={focusOnArrival}>
          {goBack ? 'Go back' : 'Cancel'}
        </Button>
        {forecast && forecast.changed > 0 && (
          <Button
            color={danger || preview.data?.losses.fobCount ? 'red' : undefined}
            loading={run.isPending}
            onClick={() => run.mutate()}
          >
            {skipRefused ? `Go on with the other ${formatNumber(forecast.changed)}` : confirmLabel}
          </Button>
        )}
      </Group>
    </Stack>
  )
}

/** The button that led here has gone, and would take the keyboard's place with it. */
function focusOnArrival(button: HTMLButtonElement | null): void {
  button?.focus()
}
