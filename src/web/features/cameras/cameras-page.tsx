import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CameraVideo } from 'react-bootstrap-icons'
import { cameraApi } from '#contracts/cameras.ts'
import { controllerChanged } from '#contracts/fleet.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Mono, Muted } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { PickerFilter } from '#kit/table/filters.tsx'
import { cameraActions } from './camera-actions.ts'
import { CameraStatus } from './camera-status.tsx'
import { CameraLink } from './public/camera-link.tsx'

export function CamerasPage(): ReactNode {
  const can = useCan()
  useLiveRefresh(controllerChanged, () => refresh(cameraApi.list))
  const actions: Action[] = [
    addAction('Add a camera', can('CAMERA_ADD'), linkOptions({ to: '/settings/camera/create' })),
  ]
  return (
    <Page
      title="Cameras"
      description="Watch a door, and have a picture attached to its events."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Cameras"
          endpoint={cameraApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name or host"
          filters={can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
          rowKey={(camera) => camera.cameraId}
          rowMenu={(camera) => ({ name: camera.name, actions: cameraActions(camera) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (camera) => <CameraLink cameraId={camera.cameraId} name={camera.name} />,
            },
            { title: 'Area', sort: 'areaName', cell: (camera) => camera.areaName },
            { title: 'Status', tight: true, cell: (camera) => <CameraStatus camera={camera} /> },
            {
              title: 'Doors',
              minor: true,
              cell: (camera) => camera.doors.map((door) => door.name).join(', ') || <Muted>None</Muted>,
            },
            { title: 'Host', minor: true, cell: (camera) => <Mono>{camera.host}</Mono> },
          ]}
          empty={
            <EmptyState icon={CameraVideo} title="No cameras yet" actions={actions}>
              Add a network camera that speaks RTSP. The site's agent fetches its pictures, so no port need be
              opened.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
