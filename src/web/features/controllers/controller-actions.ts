import { linkOptions } from '@tanstack/react-router'
import { ArrowRepeat, PlusLg, Sliders, UpcScan } from 'react-bootstrap-icons'
import type { Controller } from '#contracts/hardware.ts'
import { controllerScanApi } from '#contracts/udn-scans.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { CONTROLLERS } from './public/controller-crumbs.ts'
import { toController } from './public/controller-link.tsx'

export function controllerCrumbs(controller?: Controller): Crumb[] {
  if (!controller) return [CONTROLLERS]
  return [CONTROLLERS, { label: controller.name, link: toController(controller.controllerId) }]
}

export function useControllerActions(): (controller: Controller) => Action[] {
  const can = useCan()
  return ({ controllerId, areaId, driver, doorCount, doorLimit, can: rights }) => {
    const params = { controllerId }
    const takesUdns = driver === 'virtual'
    return [
      {
        label: 'Add a door',
        icon: PlusLg,
        prominence: 'button',
        allowed: can('DOOR_ADD') && doorCount < doorLimit,
        link: linkOptions({ to: '/management/door/create', search: { controllerId, areaId } }),
      },
      {
        label: 'Scan UDNs',
        icon: UpcScan,
        prominence: 'button',
        allowed: takesUdns && can(...controllerScanApi.fit.access),
        link: linkOptions({ to: '/management/controller/$controllerId/scan-udns', params }),
      },
      editAction(rights.edit, linkOptions({ to: '/management/controller/$controllerId/edit', params })),
      {
        label: 'Edit its settings',
        icon: Sliders,
        allowed: rights.edit,
        link: linkOptions({ to: '/management/controller/$controllerId/edit-controller-settings', params }),
      },
      {
        label: 'Replace with a spare',
        icon: ArrowRepeat,
        allowed: takesUdns && rights.edit,
        link: linkOptions({ to: '/management/controller/$controllerId/replace', params }),
      },
      deleteAction(rights.delete, linkOptions({ to: '/management/controller/$controllerId/delete', params })),
    ]
  }
}
