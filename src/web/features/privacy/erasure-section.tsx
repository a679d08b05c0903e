import { List, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { dataSubjectApi, type Erasure } from '#contracts/privacy.ts'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { useFollow } from './use-follow.ts'

const PROGRESS = {
  erasing: 'Their records have been deleted, and their history is being erased. You can leave this page.',
  waiting:
    'Their history has been erased from the server. Until a controller confirms, it may still hold their fobs and let them in.',
  done: 'The server and every controller have forgotten them.',
}

export function ErasureSection({ erasure }: { erasure: Erasure }): ReactNode {
  const { state, reference, requestedAt, requestedBy, finishedAt, waitingFor } = erasure
  useFollow(dataSubjectApi.get, state !== 'done')
  return (
    <Section title="Erasure">
      <Stack gap="xs">
        <Text role="status">{PROGRESS[state]}</Text>
        <Text size="sm">
          Begun {formatInstant(requestedAt)} by {requestedBy}.
          {finishedAt && ` Finished ${formatInstant(finishedAt)}.`}
          {reference && ` Reference: ${reference}`}
        </Text>
        {waitingFor.length > 0 && (
          <>
            <Text fw={600} size="sm">
              Yet to confirm
            </Text>
            <List size="sm">
              {waitingFor.map(({ controllerId, name }) => (
                <List.Item key={controllerId}>{name}</List.Item>
              ))}
            </List>
          </>
        )}
      </Stack>
    </Section>
  )
}
