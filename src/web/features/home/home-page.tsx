import type { ReactNode } from 'react'
import { areaApi } from '#contracts/areas.ts'
import { systemApi } from '#contracts/system.ts'
import { TryADoor } from '#features/demo/public/try-a-door.tsx'
import { EventsSection } from '#features/events/public/events-section.tsx'
import { ExpiryWarning } from '#features/fobs/public/expiry-warning.tsx'
import { useLockDownEverySite } from '#features/lockdown/public/lockdown-action.tsx'
import { WaitingApplications } from '#features/registration/public/waiting-applications.tsx'
import { useRollCallAction } from '#features/roll-call/public/roll-call-links.ts'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { Page } from '#kit/page/page.tsx'
import { GettingStarted } from './getting-started.tsx'
import { NoUsersYet } from './no-users-yet.tsx'
import { Tiles } from './tiles.tsx'
import { YourCustomers } from './your-customers.tsx'

export function HomePage(): ReactNode {
  const can = useCan()
  const { browsingClient, homeClientId, wayIn } = useCurrentUser()
  const { demo } = useLoaded(systemApi.status, {})
  const buildsSites = can('AREA_ADD', 'AREA_READ', 'CONTROLLER_READ', 'DOOR_READ', 'FOB_READ', 'EVENT_READ')
  const sites = useApi(areaApi.list, can('AREA_READ') ? { isSite: true, per_page: 1 } : undefined).data
  const isOwnFirm = browsingClient.isEngineer && browsingClient.clientId === homeClientId
  const emergencies = [useRollCallAction(), useLockDownEverySite()]

  return (
    <Page title="Home" description={browsingClient.name} actions={sites?.totalCount === 0 ? [] : emergencies}>
      <WaitingApplications />
      {isOwnFirm && can('CLIENT_READ', 'CONTROLLER_READ') && <YourCustomers />}
      {buildsSites && <GettingStarted />}
      {wayIn === 'staff' && can('USER_READ', 'USER_ADD') && <NoUsersYet />}
      <Tiles />
      <ExpiryWarning />
      {demo && can('DOOR_READ', 'DOOR_SIMULATE') && <TryADoor />}
      <EventsSection fixed={{}} />
    </Page>
  )
}
