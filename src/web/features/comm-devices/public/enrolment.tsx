import { Button, Code, Group, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { fleetApi } from '#contracts/fleet.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { refreshAll, useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { CopyTextButton, TextToCopy } from '#kit/page/copy.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'

interface EnrolmentProps {
  commDeviceId: string
  /** A code that was issued just before this was shown. */
  issued?: { command: string; expiresAt: string } | undefined
}

export function Enrolment({ commDeviceId, issued }: EnrolmentProps): ReactNode {
  const mayEdit = useCan()('COMMDEVICE_EDIT')
  const query = useApi(fleetApi.enrolment, { commDeviceId })
  const issue = useMutation({
    mutationFn: () => call(fleetApi.issueEnrolmentCode, { commDeviceId }),
    onSuccess: refreshAll,
  })
  const latest = issue.data ?? issued
  const revoke = (): void =>
    confirmThen({
      title: "Revoke this agent's access?",
      body: 'It will be disconnected and cannot connect again. Its doors go on deciding from the list that it holds, and get no more changes.',
      confirmLabel: 'Revoke',
      doneLabel: 'Revoked',
      danger: true,
      run: () => call(fleetApi.revokeEnrolment, { commDeviceId }),
    })

  return (
    <QueryState query={query}>
      {({ enrolledAt, codeExpiresAt }) => (
        <Stack gap="sm">
          <Text size="sm">
            {enrolledAt
              ? `An agent enrolled on ${formatInstant(enrolledAt)}.`
              : 'No agent is enrolled, so no change can reach its doors.'}{' '}
            {codeExpiresAt && `An unused code lasts until ${formatInstant(codeExpiresAt)}.`}
          </Text>
          {latest?.expiresAt === codeExpiresAt && <EnrolCommand command={latest.command} />}
          {issue.error && <ErrorAlert error={issue.error} />}
          {mayEdit && (
            <Group gap="xs">
              <Button
                variant={enrolledAt || codeExpiresAt ? 'default' : 'filled'}
                size="xs"
                loading={issue.isPending}
                onClick={() => issue.mutate()}
              >
                {codeExpiresAt ? 'Replace the code' : 'Get an enrolment code'}
              </Button>
              {(enrolledAt || codeExpiresAt) && (
                <Button variant="default" size="xs" onClick={revoke}>
                  Revoke
                </Button>
              )}
            </Group>
          )}
        </Stack>
      )}
    </QueryState>
  )
}

export function EnrolCommand({ command }: { command: string }): ReactNode {
  return (
    <Stack gap={6} align="flex-start">
      <Text size="sm">
        Run this on the site's computer. The code works once, and is not shown again. In a clone of Lintel,
        write <Code>node bin/lintel.js</Code> for <Code>lintel</Code>.
      </Text>
      <TextToCopy>{command}</TextToCopy>
      <CopyTextButton text={command} size="xs" variant="filled">
        Copy the command
      </CopyTextButton>
    </Stack>
  )
}
