import { Button } from '@mantine/core'
import { modals } from '@mantine/modals'
import { useRouter } from '@tanstack/react-router'
import { type ReactNode, useEffect } from 'react'
import { eventApi } from '#contracts/events.ts'
import { useApi } from '#kit/api/queries.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { Why } from '../why.tsx'

const MODAL_ID = 'why'

/** Explains a refusal. The dialog belongs to the shell, so it stays when a live list moves on. */
export function WhyButton({ eventId }: { eventId: number }): ReactNode {
  function open(): void {
    modals.open({
      modalId: MODAL_ID,
      title: 'Why was this refused?',
      size: 'lg',
      children: <WhyDialog eventId={eventId} />,
    })
  }
  return (
    <Button variant="default" size="compact-xs" h={24} onClick={open}>
      Why?
    </Button>
  )
}

function WhyDialog({ eventId }: { eventId: number }): ReactNode {
  const router = useRouter()
  useEffect(() => router.subscribe('onBeforeNavigate', () => modals.close(MODAL_ID)), [router])
  const query = useApi(eventApi.get, { eventId })
  return <QueryState query={query}>{(event) => <Why event={event} />}</QueryState>
}
