import { SegmentedControl } from '@mantine/core'
import { linkOptions, useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { UpcScan } from 'react-bootstrap-icons'
import { areaApi } from '#contracts/areas.ts'
import { areaScanApi } from '#contracts/udn-scans.ts'
import { SiteDevices } from '#features/maintenance/public/site-devices.tsx'
import { useSystemActions } from '#features/systems/public/system-actions.ts'
import type { Action } from '#kit/actions/action.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { Page } from '#kit/page/page.tsx'
import { SITE_TABS, type SiteTab, toSite } from './app-links.ts'
import { Dock } from './dock.tsx'
import { SiteCommissioning } from './site-commissioning.tsx'
import { SiteDoors } from './site-doors.tsx'

export function SitePage({ siteId, tab: wanted }: { siteId: string; tab: string | undefined }): ReactNode {
  const site = useLoaded(areaApi.get, { areaId: siteId })
  const navigate = useNavigate()
  const can = useCan()
  const system = useSystemActions()({ siteId, areaId: siteId })
  const build: Action = { ...system.build, prominence: 'primary' }
  const fit: Action = {
    label: 'Fit devices',
    icon: UpcScan,
    prominence: 'button',
    allowed: can(...areaScanApi.fit.access),
    link: linkOptions({ to: '/administration/area/$areaId/scan-udns', params: { areaId: siteId } }),
  }

  const isOffered: Record<SiteTab, boolean> = {
    doors: can('DOOR_READ'),
    devices: true,
    commissioning: can('COMMDEVICE_READ', 'DOOR_READ'),
  }
  const tabs = (Object.keys(SITE_TABS) as SiteTab[]).filter((it) => isOffered[it])
  const tab = tabs.find((it) => it === wanted) ?? tabs[0]

  return (
    <Page
      title={site.name}
      description={site.address?.replaceAll('\n', ', ')}
      actions={[fit, system.build, system.schematic, system.summary]}
    >
      {tab === 'doors' && <SiteDoors siteId={siteId} build={build} />}
      {tab === 'devices' && <SiteDevices siteId={siteId} />}
      {tab === 'commissioning' && <SiteCommissioning siteId={siteId} build={build} />}
      {tabs.length > 1 && (
        <Dock>
          <SegmentedControl<SiteTab>
            aria-label="Show"
            fullWidth
            color="brand"
            data={tabs.map((value) => ({ value, label: SITE_TABS[value] }))}
            value={tab}
            onChange={(chosen) => void navigate({ ...toSite(siteId, chosen), replace: true })}
          />
        </Dock>
      )}
    </Page>
  )
}
