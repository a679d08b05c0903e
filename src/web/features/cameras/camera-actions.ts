import { linkOptions } from '@tanstack/react-router'
import type { Camera } from '#contracts/cameras.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toCamera } from './public/camera-link.tsx'
import { testAction } from './test-dialog.tsx'

export function cameraCrumbs(camera?: Camera): Crumb[] {
  const list = { label: 'Cameras', link: linkOptions({ to: '/settings/cameras' }) }
  return camera ? [list, { label: camera.name, link: toCamera(camera.cameraId) }] : [list]
}

export function cameraActions(camera: Camera): Action[] {
  const { cameraId, can } = camera
  const params = { cameraId }
  return [
    testAction(camera),
    editAction(can.edit, linkOptions({ to: '/settings/camera/$cameraId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/settings/camera/$cameraId/delete', params })),
  ]
}
