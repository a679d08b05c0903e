import { useRouter } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { useSwitchClient } from '#features/switching/public/use-switch-client.tsx'
import { useCurrentUser } from '#kit/api/session.ts'
import type { Destination } from '#kit/page/links.tsx'

type OpenIn = (client: { clientId: string; clientName: string }, link: Destination) => void

/** Opens a page of any of the user's clients, switching to it if need be. Draw the modal once. */
export function useOpenIn(): { openIn: OpenIn; modal: ReactNode } {
  const router = useRouter()
  const { userId, workingClientId } = useCurrentUser()
  const { switchTo, modal } = useSwitchClient(userId, { staysInHistory: true })
  const openIn: OpenIn = ({ clientId, clientName }, link) => {
    if (clientId === workingClientId) void router.navigate(link)
    else switchTo({ clientId, name: clientName }, () => router.buildLocation(link).href)
  }
  return { openIn, modal }
}
