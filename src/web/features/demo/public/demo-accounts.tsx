import { Button, Divider, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { DEMO_USERNAMES, type DemoUsername, demoApi } from '#contracts/demo.ts'
import { call } from '#kit/api/call.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'

const WHO: Record<DemoUsername, string> = {
  owner: 'Runs a housing association',
  office: 'Its office staff',
  installer: 'An installer',
  staff: "The provider's staff",
  'other-owner': 'An unrelated client',
}

export function DemoAccounts({ onSignedIn }: { onSignedIn(this: void): Promise<void> }): ReactNode {
  const signIn = useMutation({
    mutationFn: (username: DemoUsername) => call(demoApi.signIn, { username }),
    onSuccess: onSignedIn,
  })
  return (
    <Stack gap={6}>
      <Divider label="Or try the demo as" mb={4} />
      {DEMO_USERNAMES.map((username) => (
        <Button
          key={username}
          variant="default"
          justify="space-between"
          loading={signIn.isPending && signIn.variables === username}
          rightSection={
            <Text span size="xs" c="dimmed">
              {WHO[username]}
            </Text>
          }
          onClick={() => signIn.mutate(username)}
        >
          {username}
        </Button>
      ))}
      {signIn.error && <ErrorAlert error={signIn.error} />}
    </Stack>
  )
}
