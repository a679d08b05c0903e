import { linkOptions } from '@tanstack/react-router'
import { Pencil, PlusLg, Trash } from 'react-bootstrap-icons'
import type { Controller } from '#contracts/hardware.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toController } from './public/controller-link.tsx'

export function controllerCrumbs(controller?: Controller): Crumb[] {
  const list = { label: 'Controllers', link: linkOptions({ to: '/management/controllers' }) }
  return controller ? [list, { label: controller.name, link: toController(controller.controllerId) }] : [list]
}

export function useControllerActions(): (controller: Controller) => Action[] {
  const can = useCan()
  return ({ controllerId, areaId, doorCount, doorLimit, can: rights }) => {
    const params = { controllerId }
    return [
      {
        label: 'Add a door',
        icon: PlusLg,
        prominence: 'button',
        allowed: can('DOOR_ADD') && doorCount < doorLimit,
        link: linkOptions({ to: '/management/door/create', search: { controllerId, areaId } }),
      },
      {
        label: 'Edit',
        icon: Pencil,
        prominence: 'button',
        allowed: rights.edit,
        link: linkOptions({ to: '/management/controller/$controllerId/edit', params }),
      },
      {
        label: 'Delete',
        icon: Trash,
        danger: true,
        allowed: rights.delete,
        link: linkOptions({ to: '/management/controller/$controllerId/delete', params }),
      },
    ]
  }
}
