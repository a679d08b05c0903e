import { Stack, Text, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { type Client, clientApi } from '#contracts/clients.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { call, showClient } from '#kit/api/call.ts'
import { queryClient, useLoaded } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { StillInUse } from '#kit/form/delete-form.tsx'
import { FormFrame, useLeave } from '#kit/form/form-frame.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { countOf } from '#kit/page/format.ts'
import { useClientCrumbs } from './client-actions.ts'

function useRemoval({ clientId, name, wayIn }: Client) {
  const navigate = useNavigate()
  const { workingClientId } = useCurrentUser()
  return useMutation({
    mutationFn: () => call(clientApi.remove, { clientId }),
    async onSuccess() {
      // The session has ended or moved home, so nothing of the shell holds.
      if (wayIn === 'home' || clientId === workingClientId) {
        await navigate({ to: '/blank', replace: true })
        showClient(undefined)
        queryClient.clear()
      } else await queryClient.invalidateQueries({ refetchType: 'none' })
      await navigate({ to: wayIn === 'home' ? '/login' : '/configuration/client', replace: true })
      notifySuccess(`${name} deleted`)
    },
  })
}

export function DeleteClient({ clientId }: { clientId: string }): ReactNode {
  const client = useLoaded(clientApi.get, { clientId })
  const { uses } = useLoaded(clientApi.usage, { clientId })
  const { name } = client
  const crumbs = useClientCrumbs(clientId, name)
  const leave = useLeave(crumbs)
  const [typed, setTyped] = useState('')
  const removal = useRemoval(client)
  const isConfirmed = uses.length === 0 && typed.trim().toLowerCase() === name.toLowerCase()
  const users = client.view === 'full' ? countOf(client.userCount, 'user') : 'users'

  return (
    <FormFrame title={`Delete ${name}`} crumbs={crumbs}>
      <form
        onSubmit={(event) => {
          event.preventDefault()
          if (isConfirmed && !removal.isPending) removal.mutate()
        }}
      >
        <Stack>
          {uses.length > 0 ? (
            <StillInUse name={name} uses={uses} lead="It can be deleted once it no longer has:" />
          ) : (
            <>
              <Text size="sm">
                This deletes {name} with its user groups, time profiles, contacts, addresses, announcements
                and settings, and its {users}. Anyone else who has access to it loses that.{' '}
                {client.wayIn === 'home' && 'Your own account goes too, and you will be signed out. '}
                This cannot be undone.
              </Text>
              <TextInput
                label="Type its name to confirm"
                description={name}
                autoComplete="off"
                data-autofocus
                value={typed}
                onChange={({ currentTarget }) => setTyped(currentTarget.value)}
              />
            </>
          )}
          {removal.error && <ErrorAlert error={removal.error} />}
          <FormButtons
            submitLabel="Delete"
            danger
            disabled={!isConfirmed}
            isPending={removal.isPending || removal.isSuccess}
            onCancel={leave}
          />
        </Stack>
      </form>
    </FormFrame>
  )
}
