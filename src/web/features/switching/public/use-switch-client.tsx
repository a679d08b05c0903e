import { Loader, Modal, Stack, Text } from '@mantine/core'
import { useRouter } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { authenticationApi, type CurrentUser, type SwitchableClient } from '#contracts/authentication.ts'
import { notifyFailure, notifySuccess } from '#kit/actions/notify.ts'
import { call, showClient, whileChangingClient } from '#kit/api/call.ts'
import { queryClient } from '#kit/api/queries.ts'
import { sessionQuery } from '#kit/api/session.ts'

interface Switching {
  /** `thenTo` gives the address to show afterwards, knowing the user's rights in the new client. */
  switchTo(this: void, client: SwitchableClient, thenTo: (user: CurrentUser) => string): void
  /** Blocks the page while the switch is under way. Draw it once. */
  modal: ReactNode
}

/** `staysInHistory` is for a page that is the same in every client, and so can be gone back to. */
export function useSwitchClient(userId: string, { staysInHistory = false } = {}): Switching {
  const router = useRouter()
  const [target, setTarget] = useState<SwitchableClient>()

  async function leaveFor({ clientId }: SwitchableClient): Promise<CurrentUser> {
    await call(authenticationApi.setBrowsingClient, { userId, clientId })
    const user = await call(authenticationApi.refreshToken, {})
    // The blank page takes the shell away, and with it the hub and all that was on screen of the last client.
    await router.navigate({ to: '/blank', replace: !staysInHistory, ignoreBlocker: true })
    showClient(user.workingClientId)
    queryClient.clear()
    queryClient.setQueryData(sessionQuery.queryKey, user)
    return user
  }

  async function run(client: SwitchableClient, thenTo: (user: CurrentUser) => string): Promise<void> {
    setTarget(client)
    try {
      const user = await whileChangingClient(() => leaveFor(client))
      await router.navigate({ href: thenTo(user), replace: true })
      notifySuccess('Successfully changed browsing client')
    } catch (error) {
      notifyFailure('Error changing browsing client', error)
    } finally {
      setTarget(undefined)
    }
  }

  const modal = target && (
    <Modal.Root opened centered size="xs" onClose={() => {}} zIndex={500}>
      <Modal.Overlay />
      <Modal.Content aria-label="Changing client">
        <Stack align="center" p="xl" role="status">
          <Loader aria-hidden />
          <Text ta="center">Switching to {target.name}</Text>
        </Stack>
      </Modal.Content>
    </Modal.Root>
  )
  return { switchTo: (client, thenTo) => void run(client, thenTo), modal }
}
