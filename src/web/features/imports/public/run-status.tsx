import { Group, Progress, Stack, Text, ThemeIcon, Title } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { CheckLg, ExclamationTriangleFill, type Icon } from 'react-bootstrap-icons'
import type * as z from 'zod'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { type ImportProgress, type ImportRun, importProgress, importProgressed } from '#contracts/imports.ts'
import type { Action } from '#kit/actions/action.ts'
import { ActionBar } from '#kit/actions/action-bar.tsx'
import { errorLines } from '#kit/api/api-error.ts'
import { hub } from '#kit/api/hub-connection.ts'
import { queryFor } from '#kit/api/queries.ts'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { type Nouns, Tally } from './tally.tsx'

const POLL_MS = 1000
const NEVER_ARRIVED = 'The file never reached Lintel. Nothing was saved'

const STAGES: Record<ImportProgress['stage'], string> = {
  reading: 'Reading the file',
  checking: 'Checking each row',
  saving: 'Saving',
}

export type HistoryEndpoint = Endpoint<z.ZodObject, z.ZodType<Page<ImportRun>>>

interface RunStatusProps {
  history: HistoryEndpoint
  importId: string
  /** The request that began it, if this page sent it and has not been reloaded. */
  request: { error: Error | null } | undefined
  nouns: Nouns
  whenDone: readonly Action[]
  whenFailed: readonly Action[]
}

/** The hub is ahead of the run's own record, which cannot be read while the embedded database is saving. */
function useHeardProgress(importId: string): ImportProgress | undefined {
  const [heard, setHeard] = useState<ImportProgress>()
  useEffect(
    () =>
      hub.subscribe({
        feed: importProgressed,
        hear(payload) {
          const progress = importProgress.safeParse(payload).data
          if (progress?.importId === importId) setHeard(progress)
        },
      }),
    [importId],
  )
  return heard
}

/** An import's progress and then its outcome, from the server, so that both survive a reload. */
export function RunStatus({
  history,
  importId,
  request,
  nouns,
  whenDone,
  whenFailed,
}: RunStatusProps): ReactNode {
  const heard = useHeardProgress(importId)
  const query = useQuery({
    ...queryFor(history, { importId }),
    refetchInterval: ({ state }) => (state.data?.datums[0]?.state ?? 'running') === 'running' && POLL_MS,
  })
  const run = query.data?.datums[0]

  if (run?.state === 'done' && run.summary) {
    return (
      <Ending icon={CheckLg} colour="green" title="Import finished" actions={whenDone} run={run}>
        <Tally summary={run.summary} nouns={nouns} />
      </Ending>
    )
  }
  const isMissing = !run && (request ? request.error : query.isSuccess)
  if (run?.state === 'failed' || isMissing) {
    return (
      <Ending
        icon={ExclamationTriangleFill}
        colour="red"
        title="Nothing was imported"
        actions={whenFailed}
        run={run}
      >
        <Text size="sm">
          {run?.failure ?? (request?.error ? errorLines(request.error)[0] : NEVER_ARRIVED)}
        </Text>
      </Ending>
    )
  }

  const progress = heard && heard.percent >= (run?.percent ?? 0) ? heard : run
  const stage = progress ? STAGES[progress.stage] : 'Sending the file'
  return (
    <Section title={run ? `Importing ${run.fileName}` : 'Importing'}>
      <Stack gap="xs" py="md">
        <Group justify="space-between">
          <Text size="sm" fw={600} role="status">
            {stage}…
          </Text>
          <Text size="sm">{progress?.percent ?? 0}%</Text>
        </Group>
        <Progress
          size="lg"
          animated
          value={Math.max(2, progress?.percent ?? 0)}
          aria-label="Import progress"
        />
        <Text size="xs" c="dimmed">
          {query.error && 'Lintel cannot be reached just now. '}
          {progress ? 'The import goes on if you leave this page.' : 'Keep this page open for a moment.'}
        </Text>
      </Stack>
    </Section>
  )
}

interface EndingProps {
  icon: Icon
  colour: string
  title: string
  run: ImportRun | undefined
  actions: readonly Action[]
  children: ReactNode
}

function Ending({ icon: Shape, colour, title, run, actions, children }: EndingProps): ReactNode {
  return (
    <Section>
      <Stack>
        <Group gap="sm" wrap="nowrap" role="status">
          <ThemeIcon variant="light" color={colour} size={44} radius="xl">
            <Shape size={22} aria-hidden />
          </ThemeIcon>
          <Stack gap={0} miw={0}>
            <Title order={2}>{title}</Title>
            {run && (
              <Text size="sm" c="dimmed" truncate>
                {run.fileName}, {formatInstant(run.startedAt)}
              </Text>
            )}
          </Stack>
        </Group>
        {children}
        <ActionBar actions={actions} />
      </Stack>
    </Section>
  )
}
