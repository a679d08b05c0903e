import type { ReactNode } from 'react'
import { systemApi } from '#contracts/system.ts'
import { TryADoor } from '#features/demo/public/try-a-door.tsx'
import { EventsSection } from '#features/events/public/events-section.tsx'
import { ExpiryWarning } from '#features/fobs/public/expiry-warning.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { Page } from '#kit/page/page.tsx'
import { GettingStarted } from './getting-started.tsx'
import { Tiles } from './tiles.tsx'

export function HomePage(): ReactNode {
  const can = useCan()
  const { browsingClient } = useCurrentUser()
  const { demo } = useLoaded(systemApi.status, {})
  const buildsSites = can('AREA_ADD', 'AREA_READ', 'CONTROLLER_READ', 'DOOR_READ', 'FOB_READ', 'EVENT_READ')

  return (
    <Page title="Home" description={browsingClient.name}>
      {buildsSites && <GettingStarted />}
      <Tiles />
      <ExpiryWarning />
      {demo && can('DOOR_READ', 'DOOR_SIMULATE') && <TryADoor />}
      <EventsSection fixed={{}} />
    </Page>
  )
}
