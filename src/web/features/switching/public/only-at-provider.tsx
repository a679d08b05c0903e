import { Alert, Button, Group } from '@mantine/core'
import { useLocation } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ArrowLeftRight, InfoCircleFill } from 'react-bootstrap-icons'
import { authenticationApi } from '#contracts/authentication.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { useSwitchClient } from './use-switch-client.tsx'

/** Tells staff who are browsing another client what this page does only in the provider's own. `to` ends "Switch to the provider to …". */
export function OnlyAtProvider({ to }: { to: string }): ReactNode {
  const { userId, wayIn, homeClientId, browsingClient } = useCurrentUser()
  const { pathname } = useLocation()
  const { switchTo, modal } = useSwitchClient(userId)
  const asked = wayIn === 'staff' ? { clientId: homeClientId } : undefined
  const provider = useApi(authenticationApi.switchableClients, asked).data?.[0]
  if (!provider) return null
  return (
    <Alert icon={<InfoCircleFill aria-hidden />} role="note">
      <Group justify="space-between" gap="xs">
        You are browsing {browsingClient.name}. Switch to the provider to {to}.
        <Button
          size="xs"
          variant="default"
          leftSection={<ArrowLeftRight aria-hidden />}
          onClick={() => switchTo(provider, () => pathname)}
        >
          Switch to {provider.name}
        </Button>
      </Group>
      {modal}
    </Alert>
  )
}
